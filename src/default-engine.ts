import * as v from 'valibot';
import { BUILT_IN_EFFECTS } from './effects/built-in';
import { assembleEngine } from './game/assemble';
import type { Engine } from './game/engine';
import { Runtime } from './game/runtime';
import { unique } from './model/collections';
import type { EffectPlugin } from './model/effect';
import { isRecord } from './model/json';
import { LIMITS } from './model/limits';
import { fields, list, parse } from './model/schemas/common';
import { outsidersCode, pluginSchema } from './resolution/triggers/outsiders';
import { createVet } from './resolution/triggers/vetting';

const optionsSchema = fields({ effects: list(pluginSchema, LIMITS.roles) });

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
  const own = unique(options.effects).filter((effect) => !BUILT_IN_EFFECTS.includes(effect));
  // Yours come first, so that an error about one of them has its place in your list.
  return assembleEngine([
    ...own.map(({ definition }) => ({ definition: outsidersCode(definition, vet) })),
    ...BUILT_IN_EFFECTS,
  ]);
}

export const defaultRuntime = new Runtime(BUILT_IN_EFFECTS);

export const defaultEngine = /* @__PURE__ */ assembleEngine(BUILT_IN_EFFECTS, defaultRuntime);

function isEngine(value: unknown): boolean {
  return (
    isRecord(value) &&
    Array.isArray(value.effects) &&
    Object.entries(defaultEngine).every(([name, part]) => typeof value[name] === typeof part)
  );
}

/** The `engine` option of the other entry points. */
export const engineOption = v.optional(v.custom<Engine>(isEngine, 'Expected an engine made by createEngine.'));
