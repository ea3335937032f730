import { definePreset } from '../model/define';
import { brothers, charmed, couple, sisters } from '../roles/groups';
import * as roles from '../roles/werewolf';
import { loners, lovers, village, wolves } from '../roles/factions';
import { banStage, lastShotStage, secondVoteStage, spareCardsStage, witchStage } from '../roles/stages';

/** Werewolf, with the roles of Miller's Hollow. Lineups for 5 to 60 players. */
export const werewolf = definePreset({
  id: 'werewolf',
  name: { en: 'Werewolf', ru: 'Оборотни' },
  voice: 'werewolf',
  factions: [village, wolves, lovers, loners],
  roles: [
    roles.villager,
    roles.werewolf,
    roles.seer,
    roles.witch,
    roles.cupid,
    roles.hunter,
    roles.guard,
    roles.sister,
    roles.brother,
    roles.bigBadWolf,
    roles.wolfFather,
    roles.whiteWerewolf,
    roles.elder,
    roles.scapegoat,
    roles.idiot,
    roles.fox,
    roles.bearTamer,
    roles.stutteringJudge,
    roles.rustySwordKnight,
    roles.wildChild,
    roles.wolfHound,
    roles.angel,
    roles.piper,
    roles.raven,
    roles.thief,
    roles.actor,
  ],
  stages: [
    witchStage,
    { ...lastShotStage, name: { en: "The hunter's last shot", ru: 'Последний выстрел охотника' } },
    banStage,
    secondVoteStage,
    spareCardsStage,
  ],
  groups: [couple, sisters, brothers, charmed],
  wakingOrder: [
    ...['thief', 'actor', 'cupid', 'wolf-hound', 'wild-child', 'sisters', 'brothers', 'seer', 'fox', 'raven', 'guard'],
    ...['wolves', 'white-werewolf', 'wolf-father', 'big-bad-wolf', 'piper', 'witch'],
  ],
  // Under parity the wolves would often win before a mixed pair of lovers could be the last two.
  rules: {
    firstPhase: 'night',
    victory: 'elimination',
    ties: 'nobody',
    checks: 'role',
    reveal: 'role',
    teamPick: 'most-named',
  },
  lineups: {
    min: 5,
    max: 60,
    filler: 'villager',
    steps: [
      { role: 'werewolf', at: [5, 7, 10, 22, 34, 43, 52] },
      { role: 'seer', at: [5, 22, 40] },
      { role: 'witch', at: [7] },
      { role: 'hunter', at: [8] },
      { role: 'cupid', at: [10] },
      { role: 'guard', at: [12] },
    ],
  },
});
