import * as v from 'valibot';
import { defaultEngine, engineOption } from '../../game/engine';
import type { Engine } from '../../game/engine';
import { quote, RuleError } from '../../model/errors';
import type { Game } from '../../model/game';
import { LIMITS } from '../../model/limits';
import type { Preset } from '../../model/ruleset';
import { fields, id, list, parse } from '../../model/schemas/common';
import * as builtIn from '../../presets';
import { assertScenario, type Scenario } from './format';
import { seatsOf } from './notation';
import { playStep } from './step';

/** Options of {@link playScenario}. */
export interface ScenarioOptions {
  /** The engine that knows your effects. The package's own by default. */
  readonly engine?: Engine;
  /** Your presets, which scenarios name by id. One with a built-in preset's id takes its place. */
  readonly presets?: readonly Preset[];
}

const optionsSchema = fields({
  engine: engineOption,
  presets: v.optional(list(v.object({ id }), LIMITS.roles)),
});

function presetNamed(name: string, own: readonly Preset[]): Preset {
  const known = [...own, ...Object.values(builtIn)];
  const preset = known.find((each) => each.id === name);
  if (preset) return preset;
  const message = `There is no preset ${quote(name)}. Pass it in presets, or use one of: ${known.map((each) => each.id).join(', ')}.`;
  throw new RuleError('INVALID_INPUT', message, { path: 'scenario.preset' });
}

function playThrough(engine: Engine, start: Game, { name, phases }: Scenario, isShaken: boolean): Game {
  return phases.reduce((game, step, index) => {
    try {
      return playStep(engine, game, step, isShaken);
    } catch (cause) {
      const where = `${quote(name)}, step ${index + 1} (${game.phase.id}${isShaken ? ', shaken' : ''})`;
      throw new Error(`Scenario ${where}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
    }
  }, start);
}

/**
 * Plays a scenario twice: as written, and shaken, with each step's actions in reverse order and the game passed
 * through JSON after every call. Returns the game as the scenario leaves it.
 *
 * Throws an `Error` at the first thing that differs from the scenario, so it works under any test runner. A malformed
 * scenario gives a {@link RuleError}.
 *
 * @example
 * ```ts
 * import { playScenario } from 'mafia-engine/testing';
 *
 * playScenario({
 *   name: 'a blocked doctor saves nobody',
 *   preset: 'classic',
 *   players: ['ann:doctor', 'bob:roleblocker', 'cat:mafioso'],
 *   citizens: 3,
 *   phases: [{ night: ['ann heal c1', 'bob block ann', 'cat shoot c1'], out: { c1: 'dead' } }],
 * });
 * ```
 */
export function playScenario(scenario: Scenario, options: ScenarioOptions = {}): Game {
  assertScenario(scenario);
  parse(optionsSchema, options, 'options');
  const { engine = defaultEngine, presets = [] } = options;
  const { name: seed, rules = {}, spares } = scenario;
  const preset = presetNamed(scenario.preset, presets);
  const start = engine.createGame({ preset, rules, players: seatsOf(scenario, preset), seed, spares });
  const game = playThrough(engine, start, scenario, false);
  playThrough(engine, start, scenario, true);
  return game;
}
