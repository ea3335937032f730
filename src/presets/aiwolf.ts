import { definePreset } from '../model/define';
import * as roles from '../roles/aiwolf';
import { village, wolves } from '../roles/factions';

/** The rules of the AIWolf contests, whose lineups are those for 5, 9, 13 and 15 players. */
export const aiwolf = definePreset({
  id: 'aiwolf',
  name: { en: 'AIWolf', ru: 'AIWolf' },
  voice: 'aiwolf',
  factions: [village, wolves],
  roles: [roles.villager, roles.werewolf, roles.seer, roles.medium, roles.bodyguard, roles.possessed],
  rules: {
    firstPhase: 'night',
    victory: 'parity',
    ties: 'runoff',
    runoff: 'open',
    deadlock: 'lot',
    checks: 'faction',
    reveal: 'none',
    teamPick: 'most-named',
    blindPicks: true,
    secretBallot: 'until-close',
  },
  lineups: {
    min: 5,
    max: 15,
    filler: 'villager',
    steps: [
      { role: 'werewolf', at: [5, 9, 13] },
      { role: 'seer', at: [5] },
      { role: 'possessed', at: [5] },
      { role: 'medium', at: [9] },
      { role: 'bodyguard', at: [9] },
    ],
  },
});
