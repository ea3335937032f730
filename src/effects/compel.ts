import { type Ability, targetingOf } from '../model/ruleset';
import { defineBuiltIn, noOptions, type WordsOf } from './support/define';
import { needsNightPair } from './support/misfits';
import { telling } from './support/telling';

/**
 * The first target acts on the second. His single-target actions are redirected. If he has chosen none in this stage,
 * he uses the first of his own abilities that needs only a target and is neither a team's nor public.
 *
 * @function
 */
export const compel = defineBuiltIn({
  type: 'compel',
  purpose: 'other',
  may: [telling('target')],
  options: noOptions,
  places: ['ability'],
  misfit: needsNightPair,
  interferes: [{ actions: 'by', target: 0, moveTo: 1, ignores: (ability: Ability) => targetingOf(ability).count > 1 }],
  enlists: 'target',
});

export const words: WordsOf<typeof compel> = {
  en: { card: () => 'Tonight the first target uses their ability on the second, even if they chose not to act.' },
  ru: { card: () => 'Этой ночью первая цель применяет свою способность ко второй, даже если ходить не собиралась.' },
};
