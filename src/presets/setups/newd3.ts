import { definePreset } from '../../model/define';
import { masons } from '../../roles/groups';
import * as roles from '../../roles/normal';
import { mafia, town } from '../../roles/factions';
import { normalRules } from '../normal-rules';
import { roleblocker } from './roleblocker';

/** Nine players, in one of nine lineups. */
export const newD3 = definePreset({
  id: 'newd3',
  name: { en: 'NewD3', ru: 'NewD3' },
  voice: 'normal',
  factions: [town, { ...mafia, talks: 'always' }],
  roles: [
    roles.citizen,
    roles.cop,
    roles.doctor,
    roles.jailkeeper,
    roles.tracker,
    roles.friendlyNeighbour,
    roles.mason,
    roles.mafioso,
    roles.mafiaRoleCop,
    roleblocker,
  ],
  groups: [{ ...masons, talks: 'always' }],
  rules: { ...normalRules, multitasking: true },
  lineups: {
    min: 9,
    max: 9,
    filler: 'citizen',
    steps: [{ role: 'mafioso', at: [9] }],
    picks: [
      {
        of: [
          { roles: { 'mafia-roleblocker': 1, cop: 1, doctor: 1 } },
          { roles: { 'mafia-roleblocker': 1, jailkeeper: 1, tracker: 1 } },
          { roles: { 'mafia-roleblocker': 1, mason: 2 } },
          { roles: { 'mafia-role-cop': 1, tracker: 1, 'friendly-neighbour': 1 } },
          { roles: { 'mafia-role-cop': 1, jailkeeper: 1, 'friendly-neighbour': 1 } },
          { roles: { 'mafia-role-cop': 1, tracker: 1, doctor: 1 } },
          { roles: { mafioso: 1, cop: 1 } },
          { roles: { mafioso: 1, jailkeeper: 1 } },
          { roles: { mafioso: 1, mason: 2 } },
        ],
      },
    ],
  },
});
