import { defineBuiltIn, noOptions, type WordsOf } from './support/define';

/**
 * A trait: heals do nothing for its bearer.
 *
 * @function
 */
export const unhealable = defineBuiltIn({
  type: 'unhealable',
  purpose: 'other',
  may: [],
  places: ['trait', 'table'],
  options: noOptions,
});

export const words: WordsOf<typeof unhealable> = {
  en: {
    card: () => 'You cannot be healed.',
  },
  ru: {
    card: () => 'Вас нельзя вылечить.',
  },
};
