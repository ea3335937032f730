// In a built-in effect, a missing part is a compile error.
import type * as v from 'valibot';
import {
  defineEffect,
  type Effect,
  type EffectDefinition,
  type EffectPlugin,
  type EventShapes,
  type FieldsOf,
  type Schema,
} from '../../model/effect';
import type { Json } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { EffectSpec } from '../../model/ruleset';
import { fields, id, list, type SchemaOf } from '../../model/schemas/common';
import type { EffectWords } from '../../model/words';

interface BuiltIn<Options, Remembered, Type extends string, Events> extends EffectDefinition<
  Options,
  Remembered,
  Type,
  Events
> {
  readonly options: Schema<Options>;
  /** They stand beside the definition, as `words`, so that a bundle which does not narrate can drop them. */
  readonly words?: never;
}

export const defineBuiltIn: <
  const Type extends string,
  Options,
  Remembered = Json,
  Events extends EventShapes = EventShapes,
>(
  definition: BuiltIn<Options, Remembered, Type, Events> &
    ({ readonly may: object; readonly purpose: string | object } | { readonly means: object }),
) => Effect<Options, Type, Events> = defineEffect;

/** The purpose of an effect that is for whatever it holds. */
export const asHeld = () => undefined;

type Lines<Options, Events> = string extends keyof Events
  ? Omit<EffectWords<Options, unknown>, 'events'>
  : EffectWords<Options, FieldsOf<Events>>;

/** All that an effect says, in both languages. */
export type WordsOf<Each extends { readonly types?: { readonly options: unknown; readonly events: unknown } }> =
  Readonly<Record<'en' | 'ru', Lines<NonNullable<Each['types']>['options'], NonNullable<Each['types']>['events']>>>;

/** An effect that is called with arguments of its own, in place of its options. */
export function calledAs<
  Each extends EffectPlugin & { readonly types?: unknown },
  Call extends (...given: never) => EffectSpec,
>({ definition }: Each, call: Call): Call & Pick<Each, 'definition' | 'types'> {
  return Object.assign(call, { definition });
}

/** Several effects as one, for an effect that `means` them. */
export const together = (...effects: EffectSpec[]) => spec('if', { if: {}, do: effects });

/** An effect's data, for one that `means` others. */
export const spec = (type: string, options: object = {}) => ({ type, ...options }) as EffectSpec;

/** The schema of an effect's options, tied field by field to their public type. */
export function optionsOf<Options>(entries: { [Key in keyof Options]-?: SchemaOf<Options[Key]> }): Schema<Options> {
  return fields(entries as v.ObjectEntries) as Schema<unknown> as Schema<Options>;
}

export const noOptions = optionsOf<Record<string, never>>({});

export const roleIds = list(id, LIMITS.roles);
