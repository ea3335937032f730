import * as v from 'valibot';
import { type Ability, targetingOf } from '../model/ruleset';
import { defineBuiltIn, type WordsOf } from './support/define';
import { needsAnother, needsCompany, needsPair } from './support/misfits';
import { optionsOf } from './support/options';

/** Options of {@link redirect}. */
export interface RedirectOptions {
  /** It moves the actions that are aimed at its target, and not those that he makes. */
  readonly visitors?: boolean;
  /** Where they land, for an ability with one target: on its `actor` or, inside {@link to}, on the action's `target`. */
  readonly to?: 'actor' | 'target';
}

const hasSeveralTargets = (ability: Ability) => targetingOf(ability).count > 1;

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
 * @group Effects
 */
export const redirect = defineBuiltIn({
  type: 'redirect',
  purpose: 'other',
  may: [],
  options: optionsOf<RedirectOptions>({
    visitors: v.optional(v.boolean()),
    to: v.optional(v.picklist(['actor', 'target'])),
  }),
  misfit(options, setting) {
    if (options.to === 'target' && !setting.isHeld) return 'Put it inside `to`, which says whose actions are moved.';
    const fits =
      options.to === undefined ? needsPair : setting.isHeld && options.to === 'actor' ? undefined : needsAnother;
    return fits?.(options, setting) ?? needsCompany(options, setting);
  },
  interferes: ({ visitors, to }) => [
    {
      actions: visitors ? 'at' : 'by',
      target: 0,
      moveTo: to === 'actor' ? to : to === 'target' ? 0 : 1,
      ignores: hasSeveralTargets,
    },
  ],
});

export const words: WordsOf<typeof redirect> = {
  en: {
    card({ visitors, to }) {
      const whose = { actor: 'the target', target: 'this player', pair: 'the first target' }[to ?? 'pair'];
      const whom = { actor: 'you', target: 'the player whom you picked', pair: 'the second target' }[to ?? 'pair'];
      return `Tonight, whatever ${visitors ? `is aimed at ${whose} alone` : `${whose} aims at one player`} lands on ${whom}.`;
    },
  },
  ru: {
    card({ visitors, to }) {
      const whose = { actor: 'цели', target: 'этого игрока', pair: 'первой цели' }[to ?? 'pair'];
      const at = { actor: 'цель', target: 'этого игрока', pair: 'первую цель' }[to ?? 'pair'];
      const whom = { actor: 'вам', target: 'тому, кого вы выбрали', pair: 'второй' }[to ?? 'pair'];
      return `Этой ночью ходы${visitors ? `, направленные только на ${at},` : ` ${whose}, направленные на одного игрока,`} достаются ${whom}.`;
    },
  },
};
