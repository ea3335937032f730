import { cancelVote, forfeit, foul, lastAct, liftAll, nominate, stalemate } from '../effects';
import { definePreset } from '../model/define';
import * as roles from '../roles/sport';
import { mafia, town } from '../roles/factions';
import { dayStage } from '../roles/stages';

/** Sport mafia for ten, after a second-hand summary of the FIIM rules. */
export const sport = definePreset({
  id: 'sport',
  name: { en: 'Sport mafia', ru: 'Спортивная мафия' },
  voice: 'sport',
  factions: [town, { ...mafia, talks: 'first-night' }],
  roles: [roles.citizen, roles.sheriff, roles.mafioso, roles.don],
  stages: [
    { id: 'nominations', name: { en: 'Nominations', ru: 'Выставление кандидатур' }, phase: 'day' },
    dayStage,
    { id: 'lift', name: { en: 'The vote on lifting them all', ru: 'Голосование за подъём всех' } },
    { id: 'suspects', name: { en: 'The best move', ru: 'Лучший ход' } },
  ],
  abilities: [
    {
      id: 'nominate',
      name: { en: 'Nominate', ru: 'Выставление' },
      stage: 'nominations',
      priority: 0,
      targets: { self: true },
      instant: true,
      public: true,
      effects: [nominate({ freeRepeat: true })],
    },
    {
      id: 'lift',
      name: { en: 'Lift them all', ru: 'Подъём всех' },
      description: {
        en: 'Raises a hand for all the tied players to leave.',
        ru: 'Голос за то, чтобы стол покинули все, кто набрал поровну.',
      },
      stage: 'lift',
      priority: 0,
      targets: 'self',
      public: true,
      effects: [],
    },
    {
      id: 'suspect',
      name: { en: 'Name suspects', ru: 'Лучший ход' },
      description: {
        en: 'Names suspects, for scoring only.',
        ru: 'Называет подозреваемых; это влияет только на очки.',
      },
      stage: 'suspects',
      priority: 0,
      targets: { count: 3, min: 1 },
      public: true,
      effects: [],
    },
  ],
  // In this order: a day without nominees has no vote to cancel, and a cancelled vote leads to no lifting.
  effects: [
    nominate(),
    cancelVote(),
    liftAll({ stage: 'lift', except: [{ tied: 3, living: 9 }] }),
    lastAct({ stage: 'suspects', killedOnNight: 2, unlessJailed: 2 }),
    foul({ speech: 3, removal: 4 }),
    forfeit(),
    stalemate({ nights: 3, from: 2 }),
  ],
  wakingOrder: ['mafia', 'don', 'sheriff'],
  rules: {
    firstPhase: 'night',
    victory: 'parity',
    ties: 'runoff',
    checks: 'faction',
    reveal: 'none',
    teamPick: 'unanimous',
    blindPicks: true,
    lastWords: true,
  },
  lineups: {
    min: 10,
    max: 10,
    filler: 'citizen',
    steps: [
      { role: 'sheriff', at: [10] },
      { role: 'mafioso', at: [10, 10] },
      { role: 'don', at: [10] },
    ],
  },
});
