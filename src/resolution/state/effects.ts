import { guarded } from '../../model/failure';
import type { Interference } from '../../model/hooks';
import { EMPTY } from '../../model/json';
import type { HookBits } from '../../model/places';
import type { Mark } from '../../model/players';
import type { Form } from '../../model/form';

/** An effect in normal form, at work in one place. */
export interface CompiledEffect extends Form {
  /** The effect within whose scope it stands. */
  readonly within: CompiledEffect | undefined;
  /** The mark that it is borne as, or is a part of. */
  readonly mark: Mark | undefined;
}

/** Spelled out, since a spread that adds a field is ten times slower. */
export function placed(form: Form, within?: CompiledEffect, mark?: Mark): CompiledEffect {
  const { written, named, name, options, definition, hooks, scoped, runs, traits, grants } = form;
  return { written, named, name, options, definition, hooks, scoped, runs, traits, grants, within, mark };
}

export function hooksIn(effects: readonly CompiledEffect[]): HookBits {
  let bits = 0;
  for (const { hooks } of effects) bits |= hooks;
  return bits;
}

/** An effect with all that stands within its scope and, if it is borne, all that is borne along with it. */
export function unfold(effect: CompiledEffect, isBorne: boolean): CompiledEffect[] {
  const { scoped, traits, within, mark } = effect;
  if (scoped.length + traits.length === 0) return [effect];
  return [
    effect,
    ...scoped.flatMap((part) => unfold(placed(part, effect, mark), isBorne)),
    ...(isBorne ? traits : EMPTY).flatMap((part) => unfold(placed(part, within, mark), isBorne)),
  ];
}

/** One way in which an effect alters actions. */
export interface CompiledInterference extends Interference {
  readonly effect: CompiledEffect;
  /** It stops the actions of a player. */
  readonly isBlock: boolean;
}

export function interferencesOf(effect: CompiledEffect): CompiledInterference[] {
  const { interferes = EMPTY } = effect.definition;
  const rules = typeof interferes === 'function' ? guarded(effect.name, () => interferes(effect.options)) : interferes;
  return rules.map((rule) => ({ ...rule, effect, isBlock: rule.actions === 'by' && rule.moveTo === undefined }));
}
