import * as v from 'valibot';
import type { EffectPlugin } from '../model/effect';
import { refusal } from '../model/errors';
import { id, parse } from '../model/schemas/common';
import * as api from './api';
import type { Engine } from './engine';
import { Runtime } from './runtime';
import { duplicates } from './setup/references';

type Name = Exclude<keyof Engine, 'effects'>;

/** A function of the engine with the runtime first, and every role and ability id as a plain string. */
type Unbound<Each extends Name> = (runtime: Runtime, ...given: Parameters<Engine[Each]>) => ReturnType<Engine[Each]>;

const definitionsSchema = v.array(v.object({ type: id }, 'Expected an effect made by defineEffect.'));

const runtimes = new WeakMap<object, Runtime>();

function createRuntime(plugins: readonly (Partial<EffectPlugin> | null)[]): Runtime {
  const definitions = plugins.map((plugin) => plugin?.definition);
  const repeats = duplicates(
    parse(definitionsSchema, definitions, 'effects').map(({ type }) => ({ id: type })),
    'effects',
  );
  if (repeats.length > 0) throw refusal('INVALID_INPUT', repeats);
  return new Runtime(plugins as readonly EffectPlugin[]);
}

/** The runtime of a list of effects. An engine's list is frozen, so all who use that engine share its caches. */
export function runtimeFor(plugins: readonly (Partial<EffectPlugin> | null)[]): Runtime {
  const runtime = runtimes.get(plugins) ?? createRuntime(plugins);
  if (Object.isFrozen(plugins)) runtimes.set(plugins, runtime);
  return runtime;
}

/** One of the engine's functions, on a runtime. A preset's ids matter to the compiler alone. */
export function bind<Each extends Name>(runtime: Runtime, unbound: Unbound<Each>): Engine[Each] {
  return (unbound as unknown as (runtime: Runtime) => unknown).bind(undefined, runtime) as Engine[Each];
}

/** An engine that knows just these effects. */
export function assembleEngine(effects: readonly EffectPlugin[], runtime = runtimeFor(Object.freeze(effects))): Engine {
  const unbound: { [Each in Name]: Unbound<Each> } = api;
  const functions = Object.entries(unbound).map(([name, each]) => [name, bind<Name>(runtime, each)]);
  return Object.freeze({ effects, ...Object.fromEntries(functions) }) as Engine;
}
