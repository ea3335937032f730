import { type Problem, refusal, unknownId } from '../../model/errors';
import type { Seat, Setup } from '../../model/game';
import { frozenCopy } from '../../model/json';
import type { Rules } from '../../model/rules';
import { parse } from '../../model/schemas/common';
import { setupSchema } from '../../model/schemas/setup';
import type { Rulebook } from '../../resolution/table/rulebook';
import { type Seating, seatingOf } from '../../resolution/table/table';
import type { Runtime } from '../runtime';
import { deckFor, MIN_PLAYERS } from './lineup';
import { type CheckedPreset, checkPreset } from './preset';
import { duplicates } from './references';

/** A set-up that has passed every check, ready to be dealt from any seed. */
export interface Plan {
  readonly book: Rulebook;
  readonly rules: Rules;
  readonly seats: readonly Seat[];
  readonly seating: Seating;
  readonly deck: readonly string[];
}

export function toSeats(players: Setup['players']): Seat[] {
  return players.map((seat) => (typeof seat === 'string' ? { id: seat } : seat));
}

/** Adds a well-formed set-up's problems to the list, and returns its plan if the list is still empty. */
export function planFor(
  runtime: Runtime,
  checked: CheckedPreset,
  { players, lineup, rules }: Omit<Setup, 'preset' | 'seed'>,
  problems: Problem[],
): Plan | undefined {
  const seats = toSeats(players);
  const seating = seatingOf(seats);
  const { roles } = checked;
  seats.forEach(({ role }, seat) => {
    if (role !== undefined && !roles.has(role))
      problems.push(unknownId('role', role, roles, `setup.players.${seat}.role`));
  });
  for (const role of Object.keys(lineup ?? {})) {
    if (!roles.has(role)) problems.push(unknownId('role', role, roles, `setup.lineup.${role}`));
  }
  if (seating.size < seats.length) problems.push(...duplicates(seats, 'setup.players'));
  if (seats.length < MIN_PLAYERS) {
    const message = `A game needs at least ${MIN_PLAYERS} players, not ${seats.length}.`;
    problems.push({ code: 'player-count', path: 'setup.players', message });
    return undefined;
  }
  const deck = deckFor(seats, lineup, checked.preset.lineups, problems);
  if (!deck || problems.length > 0) return undefined;
  const merged = rules ? Object.freeze({ ...checked.rules, ...frozenCopy(rules) }) : checked.rules;
  return { book: runtime.bookOf(checked.ruleset), rules: merged, seats, seating, deck };
}

/** The plan of a set-up from outside. Throws unless it is sound. */
export function planSetup(runtime: Runtime, input: unknown): Plan {
  const setup = parse(setupSchema, input, 'setup');
  const problems: Problem[] = [];
  const checked = checkPreset(runtime, setup.preset, problems);
  const plan = checked && planFor(runtime, checked, setup, problems);
  if (plan) return plan;
  throw refusal('INVALID_SETUP', problems);
}
