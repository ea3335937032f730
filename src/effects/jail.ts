import { isAlive } from '../model/players';
import { sentences } from '../model/words';
import { english, russian } from './language/cards';
import { defineBuiltIn, noOptions, type WordsOf } from './support/define';
import { englishCounts, russianCounts } from './support/votes';

/**
 * The target is jailed, by a verdict of its own. On a tie, that takes the place of the town's.
 *
 * @function
 */
export const jail = defineBuiltIn({
  type: 'jail',
  purpose: 'kill',
  may: [{ type: 'jail' }],
  options: noOptions,
  verdicts: ['decreed'],
  run(scene, { target: accused }) {
    if (isAlive(scene.player(accused))) scene.deliver({ reason: 'decreed', jailed: [accused] });
  },
});

export const words: WordsOf<typeof jail> = {
  en: {
    card: english((_, t, w) => `${t.is} ${w.voice.jailed} without a vote.`),
    verdicts: {
      decreed: ({ tied, jailed, pardoned = [], counts }, w) =>
        sentences(
          englishCounts(counts, w),
          tied.length > 1 && `A tie between ${w.players(tied)}.`,
          `The sentence falls on ${w.players([...jailed, ...pardoned])}.`,
        ),
    },
  },
  ru: {
    card: russian((_, t) => `Приговор выносят ${t.cases.dative}.`),
    verdicts: {
      decreed: ({ tied, jailed, pardoned = [], counts }, w) =>
        sentences(
          russianCounts(counts, w),
          tied.length > 1 && `${w.players(tied)} набрали поровну.`,
          `Приговор выносят ${w.declined([...jailed, ...pardoned], 'dative')}.`,
        ),
    },
  },
};
