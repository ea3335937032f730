import { defineBuiltIn, noOptions, type WordsOf } from './support/define';
import { isAtNight } from './support/misfits';

/**
 * The day ends at once, with no vote.
 *
 * @function
 */
export const endDay = defineBuiltIn({
  type: 'end-day',
  purpose: 'other',
  may: [{ type: 'end-day' }],
  options: noOptions,
  misfit: (_, setting) => (isAtNight(setting) ? 'At night there is no day to end.' : undefined),
  run: (scene) => scene.endDay(),
});

export const words: WordsOf<typeof endDay> = {
  en: {
    card: () => 'The day ends with no vote.',
  },
  ru: {
    card: () => 'День заканчивается без голосования.',
  },
};
