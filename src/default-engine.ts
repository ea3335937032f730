import * as v from 'valibot';
import * as builtIn from './effects';
import { assembleEngine, runtimeFor } from './game/assemble';
import type { Engine } from './game/engine';
import { unique } from './model/collections';
import type { EffectPlugin } from './model/effect';
import { isRecord } from './model/json';
import { LIMITS } from './model/limits';
import { fields, list, parse } from './model/schemas/common';
import { outsidersCode } from './resolution/triggers/outsiders';
import { createVet } from './resolution/triggers/vetting';

const trusted: readonly EffectPlugin[] = Object.freeze(Object.values(builtIn));

const isEffect = (value: unknown) => isRecord((value as Partial<EffectPlugin> | null | undefined)?.definition);
const optionsSchema = fields({
  effects: list(v.custom(isEffect, 'Expected an effect made by defineEffect.'), LIMITS.roles),
});

/**
 * The same functions as the package root, knowing your effects as well as the built-in ones.
 *
 * @example
 * ```ts
 * import { createEngine, defineEffect } from 'mafia-engine';
 *
 * const wave = defineEffect({
 *   type: 'wave',
 *   run: (scene, { target }) => scene.tell(target, { type: 'notice', topic: 'wave', text: { en: 'Somebody waved.' } }),
 * });
 * const { createGame, submitAction, resolveNight } = createEngine({ effects: [wave] });
 * ```
 */
export function createEngine(options: { readonly effects: readonly EffectPlugin[] }): Engine {
  parse(optionsSchema, options, 'options');
  const vet = createVet();
  const own = unique(options.effects).filter((effect) => !trusted.includes(effect));
  // Yours come first, so that an error about one of them has its place in your list.
  return assembleEngine([...own.map(({ definition }) => ({ definition: outsidersCode(definition, vet) })), ...trusted]);
}

export const defaultRuntime = runtimeFor(trusted);

export const defaultEngine = /* @__PURE__ */ assembleEngine(trusted);

function isEngine(value: unknown): boolean {
  return (
    isRecord(value) &&
    Array.isArray(value.effects) &&
    Object.entries(defaultEngine).every(([name, part]) => typeof value[name] === typeof part)
  );
}

/** The `engine` option of the other entry points. */
export const engineOption = v.optional(v.custom<Engine>(isEngine, 'Expected an engine made by createEngine.'));
