import { definePreset } from '../model/define';
import * as roles from '../roles/santa';
import { mafia, maniacs, town } from '../roles/factions';

/** "Santa and his baddies": written for 27 players, and scaled for 8 to 60. */
export const santa = definePreset({
  id: 'santa',
  name: { en: 'Santa and his baddies', ru: 'Санта и его плохиши' },
  voice: 'santa',
  factions: [town, { ...mafia, name: { en: 'Baddies', ru: 'Плохиши' } }, maniacs],
  roles: [
    roles.santa,
    roles.clone,
    roles.rudolph,
    roles.baddie,
    roles.commissar,
    roles.sergeant,
    roles.doctor,
    roles.courtesan,
    roles.citizen,
    roles.maniac,
  ],
  rules: { firstPhase: 'night', victory: 'parity', ties: 'lot', checks: 'faction', reveal: 'role', summary: 'roles' },
  lineups: {
    min: 8,
    max: 60,
    filler: 'citizen',
    steps: [
      { role: 'santa', at: [8] },
      { role: 'clone', at: [8] },
      { role: 'rudolph', at: [10] },
      { role: 'baddie', at: [22, 25, 26, 27, 27, 40, 45, 49, 53, 57, 60] },
      { role: 'commissar', at: [8, 30] },
      { role: 'sergeant', at: [11] },
      { role: 'doctor', at: [8, 36] },
      { role: 'courtesan', at: [10] },
      { role: 'maniac', at: [17] },
    ],
  },
});
