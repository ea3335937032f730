import { hold, victory, when } from '../effects';
import type { Condition } from '../effects/language/terms';
import { definePreset } from '../model/define';
import * as roles from '../roles/langrensha';
import { village, wolves } from '../roles/factions';
import { electionAbilities, electionStages, sheriffWith } from './sheriff';
import { dayStage, witchStage } from '../roles/stages';

/** Some have left, and none is in play. */
const areAllOut = (kind: Condition): Condition => ({
  and: [{ who: 'out', ...kind }, { not: { who: 'everybody', ...kind } }],
});

/** The standard Chinese boards, for 9 and 12 players. */
export const langrensha = definePreset({
  id: 'langrensha',
  name: { en: 'Langrensha', ru: 'Ланжэньша' },
  voice: 'langrensha',
  factions: [village, wolves],
  roles: [
    roles.villager,
    roles.werewolf,
    roles.seer,
    roles.witch,
    roles.hunter,
    roles.guard,
    roles.idiot,
    roles.knight,
    roles.wolfKing,
    roles.whiteWolfKing,
  ],
  stages: [
    witchStage,
    ...electionStages.map((stage) => (stage.phase ? { ...stage, beforeNews: true } : stage)),
    dayStage,
    { id: 'last-shot', name: { en: 'Last words', ru: 'Последнее слово' } },
  ],
  abilities: electionAbilities,
  effects: [
    sheriffWith(1.5),
    {
      // A role with a last shot calls the stage itself, and must not have it twice.
      ...when('left', { if: { status: ['dead', 'jailed'], not: { tag: 'last-shot' } } }, [
        hold({ stage: 'last-shot' }),
      ]),
      description: {
        en: 'Whoever is killed or exiled has a stage of their own for last words.',
        ru: 'Каждый, кто убит или изгнан, получает последнее слово.',
      },
    },
    victory({
      faction: 'wolves',
      // It holds whenever the usual count would give them the win, so cards need not tell of that.
      only: true,
      if: {
        status: 'alive',
        or: [areAllOut({ like: 'villager' }), areAllOut({ faction: 'town', not: { like: 'villager' } })],
      },
      description: {
        en: 'The wolves win when all the plain villagers, or all the special ones, are out, and a wolf still lives.',
        ru: 'Стая побеждает, когда выбыли все простые селяне или все особые, а хотя бы один волк жив.',
      },
    }),
  ],
  rules: {
    firstPhase: 'night',
    victory: 'elimination',
    ties: 'runoff',
    runoff: 'once',
    tiedVote: false,
    checks: 'faction',
    reveal: 'none',
    teamPick: 'vote',
    lastWords: true,
  },
  lineups: {
    min: 9,
    max: 12,
    filler: 'villager',
    steps: [
      { role: 'werewolf', at: [9, 9, 9, 12] },
      { role: 'seer', at: [9] },
      { role: 'witch', at: [9] },
      { role: 'hunter', at: [9] },
      { role: 'idiot', at: [11] },
    ],
  },
});
