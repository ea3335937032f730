import * as v from 'valibot';
import * as builtIn from './effects';
import { assembleEngine } from './game/assemble';
import type { Engine } from './game/engine';
import type { EffectPlugin } from './model/effect';
import { LIMITS } from './model/limits';
import { fields, list, parse } from './model/schemas/common';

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
  // Yours come first, so that an error about one of them has its place in your list.
  return assembleEngine([...new Set([...options.effects, ...Object.values(builtIn)])]);
}

export const defaultEngine = createEngine({ effects: [] });
