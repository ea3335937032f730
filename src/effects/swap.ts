import type { Ability } from '../model/ruleset';
import { defineBuiltIn, noOptions, type WordsOf } from './support/define';
import { needsCompany, needsPair } from './support/misfits';

/**
 * Every action on one of its two targets lands on the other, except other swaps.
 *
 * @function
 */
export const swap = defineBuiltIn({
  type: 'swap',
  purpose: 'other',
  may: [],
  misfit: (options, setting) => needsPair(options, setting) ?? needsCompany(options, setting),
  options: noOptions,
  interferes: [
    { actions: 'at', target: 0, moveTo: 1, ignores: isSwap },
    { actions: 'at', target: 1, moveTo: 0, ignores: isSwap },
  ],
});

function isSwap({ effects }: Ability): boolean {
  return effects.some(({ type }) => type === 'swap');
}

export const words: WordsOf<typeof swap> = {
  en: {
    card: () => 'Tonight, every action aimed at one of the targets lands on the other.',
  },
  ru: {
    card: () => 'Этой ночью всё, что направлено на одну из целей, достаётся другой.',
  },
};
