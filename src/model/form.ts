// The normal form. Every effect expands once into a tree of primitives, which is all that the engine reads of it.
import { unique } from './collections';
import type { AnyDefinition, Mentions } from './effect';
import { guarded } from './failure';
import { type Possibility, type Purpose, PURPOSES, type RolesFor } from './meaning';
import type { HookBits } from './places';
import type { Ability, EffectSpec } from './ruleset';

/** An effect as it was written, with the code of that name. */
export interface Written {
  readonly spec: EffectSpec;
  readonly definition: AnyDefinition;
}

/** An effect in terms of a primitive: one that has hooks, and `means` no other. */
export interface Form {
  /** For saves and for wording alone. */
  readonly written: Written;
  /** The outermost effect with a name of its own that it is, or is a part of. One that only holds others has none. */
  readonly named: Written | undefined;
  /** The type under which it draws its lots and is blamed. */
  readonly name: string;
  /** The primitive's options and code, without the hooks that those options do not need. */
  readonly options: EffectSpec;
  readonly definition: AnyDefinition;
  readonly hooks: HookBits;
  /** What it holds: see {@link Held}. */
  readonly scoped: readonly Form[];
  readonly runs: readonly Form[];
  readonly traits: readonly Form[];
  readonly grants: readonly Ability[];
}

export const partsIn = ({ runs, scoped, traits }: Form): Form[] => [...runs, ...scoped, ...traits];

/** A declaration that may depend on the options. */
function declared<Value>(given: Value | ((options: EffectSpec) => Value), options: EffectSpec): Value {
  return typeof given === 'function'
    ? guarded(options.type, () => (given as (it: EffectSpec) => Value)(options))
    : given;
}

/** What a primitive says that it may do, if it says. */
export function possibilitiesOf(
  { definition: { may }, options }: Form,
  rolesFor: RolesFor = () => [],
): readonly Possibility[] | undefined {
  return typeof may === 'function' ? guarded(options.type, () => may(options, rolesFor)) : may;
}

/** What an effect names, as it was written and as it is meant. */
export function mentionsIn({ written: { spec, definition: own }, definition, options, name }: Form): Mentions {
  return guarded(name, () => ({ ...definition.mentions?.(options), ...(spec !== options && own.mentions?.(spec)) }));
}

/** An outsider may say more of his effect than what it means does. A built-in one is exactly what it means. */
const outsiderOf = ({ written: { definition } }: Form) => (definition.isOutsider ? definition : undefined);

/** What these effects are for, the foremost first. One that does not say is for what it holds. */
export function purposesOf(forms: readonly Form[]): Purpose[] {
  const purposes = forms.flatMap(
    (form) =>
      declared(outsiderOf(form)?.purpose, form.written.spec) ??
      declared(form.definition.purpose, form.options) ??
      purposesOf(partsIn(form)),
  );
  return unique(purposes).sort((a, b) => PURPOSES.indexOf(a) - PURPOSES.indexOf(b));
}

/** Whether killing is all that these effects do. */
export function areLethal(forms: readonly Form[]): boolean {
  return (
    forms.length > 0 &&
    forms.every((form) => outsiderOf(form)?.lethal ?? form.definition.lethal ?? areLethal(partsIn(form)))
  );
}
