import * as v from 'valibot';
import type { EffectSpec } from '../model/ruleset';
import { english, russian, type Phrases } from './language/cards';
import { holds } from './language/evaluate';
import * as schema from './language/schema';
import { type Condition, type Described, partsOf } from './language/terms';
import { asHeld, calledAs, defineBuiltIn, optionsOf, type WordsOf } from './support/define';

/** Options of {@link provided}, whose type is `if`. */
export interface ProvidedOptions extends Described {
  readonly if: Condition;
  readonly do: readonly EffectSpec[];
  readonly else?: readonly EffectSpec[];
}

const disguises = (specs: readonly EffectSpec[]): boolean =>
  specs.some((spec) => spec.type === 'appear' || (spec.type === 'if' && disguises(spec.do as readonly EffectSpec[])));

const definition = defineBuiltIn({
  type: 'if',
  purpose: asHeld,
  may: (options) => [{ type: 'relay', if: options.else ? undefined : options.if, always: !options.else }],
  options: optionsOf<ProvidedOptions>({
    if: schema.condition,
    do: schema.effects,
    else: v.optional(schema.effects),
    description: schema.description,
  }),
  places: ['ability', 'trait', 'table'],
  mentions: (options) => schema.mentionsOf(options.if),
  misfit(options, setting) {
    if (options.else && (setting.place !== 'ability' || schema.interferes(options.else)))
      return 'Here it can have no `else`. Write that as a second condition.';
    if (setting.place !== 'ability' && partsOf(options.if).some(({ seems }) => seems) && disguises(options.do))
      return 'A disguise cannot depend on how anybody seems.';
    return (
      schema.whyNoSuchArgument(options.if, setting) ??
      schema.whyTooEarly(options.if, setting, schema.interferes(options.do))
    );
  },
  holds: (options) => ({ scoped: options.do, runs: options.else }),
  scope: (scene, visit) => (holds(scene, visit, scene.options.if) ? [visit.target] : []),
  run(scene, visit) {
    if (holds(scene, visit, scene.options.if)) return;
    const { nth } = scene.options.if;
    if (scene.options.else) scene.apply(scene.options.else, visit);
    // A rule for one of the targets has not failed on the others.
    else if (nth === undefined || visit.targets[nth - 1] === visit.target) scene.miss(visit.target, scene.options.if);
  },
});

/**
 * Runs effects only if a condition holds, and others if it does not. As a trait, it holds traits that work only while it does.
 *
 * @function
 */
export const provided = calledAs(
  definition,
  (condition: Condition, effects: readonly EffectSpec[], otherwise?: readonly EffectSpec[]) =>
    definition({ if: condition, do: effects, ...(otherwise && { else: otherwise }) }),
);

const branches = (lead: string, otherwise: string, options: ProvidedOptions, t: Phrases) => [
  ...t.rule(lead, [[options.if, t.scope.target]], () => t.held(options.do)),
  ...(options.else ? [otherwise, t.held(options.else)] : []),
];

export const words: WordsOf<typeof provided> = {
  en: {
    card: english((options, t) => branches('If ', 'Otherwise:', options, t)),
    missed: ({ actor, target: other }, w) =>
      `A part of ${w.player(actor)}’s action did not apply to ${w.player(other)}.`,
  },
  ru: {
    card: russian((options, t) => branches('Если ', 'Иначе:', options, t)),
    missed: ({ target: other }, w) => `Эта часть хода на ${w.declined(other, 'accusative')} не действует.`,
  },
};
