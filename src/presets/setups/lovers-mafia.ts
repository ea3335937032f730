import { eliminate, when } from '../../effects';
import { definePreset } from '../../model/define';
import { deriveRole } from '../../model/derive';
import * as roles from '../../roles/normal';
import { mafia, town } from '../../roles/factions';
import { nightlessRules } from '../normal-rules';

/** Six players and no night. The two mafiosi are lovers, so jailing either wins. */
export const loversMafia = definePreset({
  id: 'lovers-mafia',
  name: { en: 'Lovers Mafia', ru: 'Влюблённая мафия' },
  voice: 'normal',
  factions: [town, { ...mafia, talks: 'always' }],
  roles: [
    roles.citizen,
    deriveRole(roles.mafioso, {
      abilities: { shoot: null },
      traits: [when('other-left', { by: { ally: true, not: { status: 'removed' } } }, [eliminate()])],
    }),
  ],
  rules: nightlessRules,
  lineups: { min: 6, max: 6, filler: 'citizen', steps: [{ role: 'mafioso', at: [6, 6] }] },
});
