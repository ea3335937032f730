import { definePreset } from '../model/define';
import * as roles from '../roles/werewolf';
import { town } from './factions';

/** Werewolf, with the seer, the witch, Cupid, the hunter and the guard. Lineups for 5 to 60 players. */
export const werewolf = definePreset({
  id: 'werewolf',
  name: { en: 'Werewolf', ru: 'Оборотни' },
  factions: [
    { ...town, name: { en: 'Village', ru: 'Деревня' } },
    { id: 'wolves', name: { en: 'Wolves', ru: 'Стая' }, kind: 'hostile', acquainted: true },
    { id: 'lovers', name: { en: 'Lovers', ru: 'Влюблённые' }, kind: 'neutral' },
  ],
  roles: [roles.villager, roles.werewolf, roles.seer, roles.witch, roles.cupid, roles.hunter, roles.guard],
  stages: [
    { id: 'witch', name: { en: "The witch's turn", ru: 'Ход ведьмы' }, phase: 'night' },
    { id: 'last-shot', name: { en: "The hunter's last shot", ru: 'Последний выстрел охотника' }, holdsVictory: true },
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
      { role: 'werewolf', at: [5, 7, 12, 17, 24, 31, 38, 41, 47, 53, 59] },
      { role: 'seer', at: [5, 41] },
      { role: 'witch', at: [7] },
      { role: 'hunter', at: [8] },
      { role: 'cupid', at: [10] },
      { role: 'guard', at: [12] },
    ],
  },
});
