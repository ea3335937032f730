import { definePreset } from '../../model/define';
import { masons } from '../../roles/groups';
import * as roles from '../../roles/normal';
import { mafia, town } from '../../roles/factions';
import { normalRules } from '../normal-rules';

/** Thirteen players: three masons against three mafiosi. */
export const friendsAndEnemies = definePreset({
  id: 'friends-and-enemies',
  name: { en: 'Friends and Enemies', ru: 'Друзья и враги' },
  voice: 'normal',
  factions: [town, mafia],
  roles: [roles.citizen, roles.mason, roles.mafioso],
  groups: [masons],
  rules: normalRules,
  lineups: {
    min: 13,
    max: 13,
    filler: 'citizen',
    steps: [
      { role: 'mafioso', at: [13, 13, 13] },
      { role: 'mason', at: [13, 13, 13] },
    ],
  },
});
