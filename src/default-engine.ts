import * as v from 'valibot';
import * as builtIn from './effects';
import { assembleEngine, runtimeFor } from './game/assemble';
import type { Engine } from './game/engine';
import { unique } from './model/collections';
import type { EffectPlugin } from './model/effect';
import { LIMITS } from './model/limits';
import { fields, list, parse } from './model/schemas/common';
import { createVet } from './resolution/triggers/vetting';

const trusted: readonly EffectPlugin[] = Object.freeze(Object.values(builtIn));

const optionsSchema = fields({ effects: list(v.unknown(), LIMITS.roles) });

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
  const watched = own.map((effect: Partial<EffectPlugin> | null) => ({ definition: { ...effect?.definition, vet } }));
  // Yours come first, so that an error about one of them has its place in your list.
  return assembleEngine([...(watched as EffectPlugin[]), ...trusted]);
}

export const defaultRuntime = runtimeFor(trusted);

export const defaultEngine = /* @__PURE__ */ assembleEngine(trusted);
