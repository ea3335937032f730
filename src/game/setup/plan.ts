import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { EffectSet } from '../../model/effect-set';
import { type Problem, refusal, unknownId } from '../../model/errors';
import type { Setup } from '../../model/game';
import { frozenCopy, isDeeplyFrozen, isRecord } from '../../model/json';
import type { Seat } from '../../model/players';
import type { Rules } from '../../model/rules';
import { parse } from '../../model/schemas/common';
import { setupSchema } from '../../model/schemas/setup';
import type { CompiledRuleset } from '../../resolution/state/ruleset';
import { Seats } from '../../resolution/state/seats';
import { compile } from '../restore';
import { type Deck, deckFor, MIN_PLAYERS } from './lineup';
import { closedMisfits } from './misfits';
import { type CheckedPreset, checkPreset, withRules } from './preset';
import { duplicates, ReferenceCheck } from './references';
import { misfitSpares } from './spares';

/** A set-up that has passed every check, ready to be dealt from any seed. */
export interface Plan {
  readonly ruleset: CompiledRuleset;
  readonly rules: Rules;
  readonly seats: Seats;
  readonly players: readonly Seat[];
  readonly deck: Deck;
  /** The spare cards that were given by hand. */
  readonly spares?: Setup['spares'];
}

export function toSeats(players: Setup['players']): Seat[] {
  return players.map((seat) => (typeof seat === 'string' ? { id: seat } : seat));
}

/** Adds a well-formed set-up's problems to the list, and returns its plan if the list is still empty. */
export function planFor(
  checked: CheckedPreset,
  setup: Omit<Setup, 'preset' | 'seed'>,
  problems: Problem[],
): Plan | undefined {
  const players = toSeats(setup.players);
  const seats = new Seats(players.map(({ id }) => id));
  const { roles, effects, preset } = checked;
  players.forEach(({ role }, seat) => {
    if (role !== undefined && !roles.has(role))
      problems.push(unknownId('role', role, roles, `setup.players.${seat}.role`));
  });
  for (const role in setup.lineup)
    if (!roles.has(role)) problems.push(unknownId('role', role, roles, `setup.lineup.${role}`));
  if (setup.draw) problems.push(...new ReferenceCheck(preset, effects).draw(setup.draw, 'setup.draw').problems);
  problems.push(...misfitSpares(preset, setup.spares, 'setup.spares'));
  if (setup.disclose === 'closed' && problems.length === 0) problems.push(...closedMisfits(preset, effects));
  if (!seats.areDistinct) problems.push(...duplicates(players, 'setup.players'));
  if (players.length < MIN_PLAYERS) {
    const message = `A game needs at least ${MIN_PLAYERS} players, not ${players.length}.`;
    problems.push({ code: 'player-count', path: 'setup.players', message });
    return undefined;
  }
  const deck = deckFor(players, setup.draw ? { ...setup, draw: frozenCopy(setup.draw) } : setup, preset, problems);
  if (!deck || problems.length > 0) return undefined;
  const rules = setup.rules ? withRules(checked.rules, setup.rules) : checked.rules;
  return {
    ruleset: compile(checked.ruleset, effects),
    rules,
    seats,
    players,
    deck,
    spares: setup.spares && frozenCopy(setup.spares),
  };
}

function checkedPlan(effects: EffectSet, input: unknown, isRecorded: boolean): Plan {
  const setup = parse(setupSchema, input, 'setup');
  const problems: Problem[] = [];
  const checked = checkPreset(effects, setup.preset, problems);
  if (checked && !isRecorded) problems.push(...checked.lateMisfits);
  const plan = checked && planFor(checked, setup, problems);
  if (plan) return plan;
  throw refusal('INVALID_SETUP', problems);
}

/** By frozen preset, the last set-up that was sound. Replays and runs of games give the same one again and again. */
const lastPlans = new WeakMap<object, { readonly table: unknown; readonly plan: Plan; readonly isRecorded: boolean }>();

/** The plan of a set-up from outside. Throws unless it is sound. */
export function planSetup(effects: EffectSet, input: unknown, isRecorded = false): Plan {
  if (!isRecord(input)) return checkedPlan(effects, input, isRecorded);
  const { preset, seed, ...table } = input;
  const last = lastPlans.get(preset as object);
  const isAsStrict = last?.plan.ruleset.known === effects && (isRecorded || !last.isRecorded);
  if (isAsStrict && dequal(last.table, table) && v.is(setupSchema.entries.seed, seed)) return last.plan;
  const plan = checkedPlan(effects, input, isRecorded);
  if (last ?? isDeeplyFrozen(preset))
    lastPlans.set(preset as object, { table: { ...table, ...frozenCopy(table) }, plan, isRecorded });
  return plan;
}
