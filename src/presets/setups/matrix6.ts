import { definePreset } from '../../model/define';
import * as roles from '../../roles/normal';
import { limited } from '../../roles/modifiers';
import { mafia, town } from '../../roles/factions';
import { normalRules } from '../normal-rules';
import { roleblocker } from './roleblocker';

/** Nine players, in one of six lineups. */
export const matrix6 = definePreset({
  id: 'matrix6',
  name: { en: 'Matrix6', ru: 'Matrix6' },
  voice: 'normal',
  factions: [town, mafia],
  roles: [
    roles.citizen,
    roles.cop,
    roles.doctor,
    roles.jailkeeper,
    roles.tracker,
    roles.mafioso,
    roleblocker,
    limited(1)(roles.bulletproof),
  ],
  rules: { ...normalRules, multitasking: true },
  lineups: {
    min: 9,
    max: 9,
    filler: 'citizen',
    steps: [{ role: 'mafioso', at: [9] }],
    picks: [
      {
        of: [
          { roles: { jailkeeper: 1, mafioso: 1 } },
          { roles: { 'mafia-roleblocker': 1, cop: 1, doctor: 1 } },
          { roles: { bulletproof: 1, mafioso: 1, tracker: 1 } },
          { roles: { jailkeeper: 1, 'mafia-roleblocker': 1, bulletproof: 1 } },
          { roles: { cop: 1, mafioso: 1 } },
          { roles: { mafioso: 1, doctor: 1, tracker: 1 } },
        ],
      },
    ],
  },
});
