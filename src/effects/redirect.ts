import * as v from 'valibot';
import { targetingOf } from '../model/ruleset';
import { sentences } from '../model/words';
import { english, russian } from './language/cards';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { needsAnother, needsCompany, needsPair } from './support/misfits';
import { englishLimits, exceptions, isExcepted, russianLimits, type StopOptions } from './support/stopping';

/** Options of {@link redirect}. */
export interface RedirectOptions extends Pick<StopOptions, 'except'> {
  /** It moves the actions that are aimed at its target, and not those that he makes. */
  readonly visitors?: boolean;
  /** Where they land, for an ability with one target: on its `actor` or, inside {@link to}, on the action's `target`. */
  readonly to?: 'actor' | 'target';
}

/**
 * The single-target actions of its first target land on its second.
 *
 * @example
 * ```ts
 * import { redirect, to } from 'mafia-engine';
 *
 * const decoy = redirect({ visitors: true, to: 'actor' }); // The target's visitors come to the actor.
 * const deflector = to('actor', [redirect({ visitors: true, to: 'target' })]); // And the other way round.
 * ```
 *
 * @function
 */
export const redirect = defineBuiltIn({
  type: 'redirect',
  purpose: 'other',
  may: [],
  options: optionsOf<RedirectOptions>({
    visitors: v.optional(v.boolean()),
    to: v.optional(v.picklist(['actor', 'target'])),
    except: exceptions,
  }),
  misfit(options, setting) {
    if (options.to === 'target' && !setting.isHeld) return 'Put it inside `to`, which says whose actions are moved.';
    const fits =
      options.to === undefined ? needsPair : setting.isHeld && options.to === 'actor' ? undefined : needsAnother;
    return fits?.(options, setting) ?? needsCompany(options, setting);
  },
  interferes: ({ visitors, to, ...limits }) => [
    {
      actions: visitors ? 'at' : 'by',
      target: 0,
      moveTo: to === 'actor' ? to : to === 'target' ? 0 : 1,
      ignores: (ability, purposes) => targetingOf(ability).count > 1 || isExcepted(limits, ability, purposes),
    },
  ],
});

export const words: WordsOf<typeof redirect> = {
  en: {
    card: english(({ visitors, to, ...limits }, t, w) => {
      const whose = to ? t.him : 'the first target';
      const whom = { actor: 'you', target: 'the player whom you picked', pair: 'the second target' }[to ?? 'pair'];
      return sentences(
        `Tonight, actions ${visitors ? 'aimed at' : 'by'} ${whose} land on ${whom} instead. Those with several targets are not moved.`,
        englishLimits(limits, w, 'move'),
      );
    }),
  },
  ru: {
    card: russian(({ visitors, to, ...limits }, t, w) => {
      const { genitive, accusative } = to ? t.cases : { genitive: 'первой цели', accusative: 'первую цель' };
      const whom = { actor: 'вас', target: 'выбранного вами игрока', pair: 'вторую цель' }[to ?? 'pair'];
      return sentences(
        `Этой ночью ходы${visitors ? `, направленные на ${accusative},` : ` ${genitive}`} переносятся на ${whom}. Ходов с несколькими целями это не касается.`,
        russianLimits(limits, w),
      );
    }),
  },
};
