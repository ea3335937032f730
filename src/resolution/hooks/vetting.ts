// What an outsider's effect hands over goes into the state, so it is checked as a save would be.
import type { Schema } from '../../model/effect';
import { quote, refusal } from '../../model/errors';
import { copyOf, type Field, field, refined } from '../../model/fields';
import type { Hooks } from '../../model/hooks';
import { CORE_EVENTS, exitField, outcomeShape, stageField } from '../../model/log';
import { type EffectSpec, optionsIn } from '../../model/ruleset';
import { parse, problemsOf } from '../../model/schemas/common';
import { effectSpecSchema } from '../../model/schemas/ruleset';
import { storableIn } from '../../model/storable';
import type { GameState } from '../state/state';
import type { Trigger } from '../state/trigger';
import { partsIn } from '../../model/form';
import { MISSES } from '../../model/reasons';

const { player, players, role, faction, id, count, flag, json, optional, nullable, list, object, oneOf } = field;

const outcome = object(outcomeShape);
const plan = object({ actors: optional(players), barred: optional(players), candidates: optional(players) });
const byKind = (pick: (value: unknown) => Field): Field => ({ copy: (value, names) => pick(value).copy(value, names) });

const HANDOVERS = {
  verdict: object(CORE_EVENTS.verdict),
  outcome,
  stage: stageField,
  exit: object({ status: exitField, kind: optional(id) }),
  force: object({ pierces: optional(flag), kind: optional(id), strength: optional(count) }),
  conversion: object({ role: optional(role), faction: optional(faction) }),
  marking: object({
    effect: optional(json),
    phases: optional(refined(count, 'at least 1', Boolean)),
    other: optional(player),
  }),
  miss: byKind((why) => (typeof why === 'string' ? oneOf(...MISSES) : json)),
  memory: json,
  effects: list(json),
} satisfies Record<string, Field>;

/** What each hook may answer, where its answer matters for more than its truth. */
export const ANSWERS: Partial<Record<keyof Hooks | 'scope', Field>> = {
  scope: players,
  guards: optional(player),
  appears: optional(role),
  conceals: byKind((answer) => (typeof answer === 'string' ? role : optional(flag))),
  judges: nullable(outcome),
  decides: nullable(outcome),
  beforeStage: optional(
    byKind((answer) => (typeof answer === 'string' ? oneOf('skip') : Array.isArray(answer) ? players : plan)),
  ),
  onBallot: list(object({ voter: player, target: nullable(player) })),
  onVerdict: HANDOVERS.verdict,
};

export function vetted<Value>(
  state: GameState,
  { effect }: Trigger,
  kind: keyof typeof HANDOVERS,
  value: Value,
): Value {
  return effect.definition.isOutsider
    ? (storable(state, copyOf<unknown>(HANDOVERS[kind], value, state.names('id'), kind), kind) as Value)
    : value;
}

export function storable({ players, ruleset }: GameState, value: unknown, root: string): unknown {
  return storableIn(() => [players.map(({ record }) => record), ruleset.data], value, root);
}

export function requireFit(schema: Schema<unknown> | undefined, value: unknown, what: string): void {
  const problems = schema ? problemsOf(schema, value, what) : [];
  if (problems.length > 0) throw refusal('INVALID_INPUT', problems);
}

export function requireCallable({ ruleset }: GameState, stage: string): void {
  if (ruleset.stage(stage).phase)
    throw new Error(`The stage ${quote(stage)} has a phase, so it is held in its turn and cannot be called.`);
}

/** Throws unless an effect's options fit it, and all that they name is in the ruleset. */
export function requireSound(state: GameState, given: EffectSpec): void {
  const { ruleset } = state;
  const definition = ruleset.known.definitionOf(parse(effectSpecSchema, given, 'effect'));
  requireFit(definition.options, optionsIn(given), given.type);
  const { roles = [], needs = [], factions = [], stages = [], calls = [] } = definition.mentions?.(given) ?? {};
  for (const each of [...roles, ...needs]) ruleset.role(each);
  for (const each of factions) ruleset.faction(each);
  for (const each of stages) ruleset.stage(each);
  for (const each of calls) requireCallable(state, each);
  const form = ruleset.known.formOf(given);
  const parts = [...partsIn(form).map(({ written }) => written.spec), ...form.grants.flatMap(({ effects }) => effects)];
  for (const part of parts) requireSound(state, part);
}
