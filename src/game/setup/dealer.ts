import { at } from '../../model/collections';
import { type Problem, refusal } from '../../model/errors';
import { type Game, phaseId, type Player, type Seat, type Setup } from '../../model/game';
import { deepFreeze, frozenCopy, NONE } from '../../model/json';
import { SAVE_FORMAT } from '../../model/limits';
import { Lots } from '../../model/lots';
import { DEFAULT_RULES, type Rules } from '../../model/rules';
import type { Preset, Ruleset } from '../../model/ruleset';
import { parse, problemsOf } from '../../model/schemas/common';
import { presetSchema } from '../../model/schemas/ruleset';
import { setupSchema } from '../../model/schemas/setup';
import { start } from '../../resolution/flow/start';
import { revised } from '../../resolution/table/players';
import type { Rulebook } from '../../resolution/table/rulebook';
import { type Seating, seatingOf, Table } from '../../resolution/table/table';
import type { Runtime } from '../runtime';
import { deckFor, MIN_PLAYERS } from './lineup';
import { duplicates, ReferenceCheck } from './references';

/** A well-formed preset, split into what a game carries and what only the deal needs. */
export interface CheckedPreset {
  readonly preset: Preset;
  readonly ruleset: Ruleset;
  readonly rules: Rules;
  readonly roles: ReadonlySet<string>;
  readonly problems: readonly Problem[];
}

/** A set-up that has passed every check, ready to be dealt from any seed. */
export interface Plan {
  readonly book: Rulebook;
  readonly rules: Rules;
  readonly seats: readonly Seat[];
  readonly seating: Seating;
  readonly deck: readonly string[];
}

const checkedPresets = new WeakMap<Runtime, WeakMap<object, CheckedPreset>>();

/** A preset and what its parts get wrong about each other; or, if it is not even well-formed, just the problems. */
export function checkPreset(runtime: Runtime, input: unknown): CheckedPreset | Problem[] {
  let known = checkedPresets.get(runtime);
  if (!known) checkedPresets.set(runtime, (known = new WeakMap()));
  const remembered = known.get(input as object);
  if (remembered) return remembered;
  const malformed = problemsOf(presetSchema, input, 'preset');
  if (malformed.length > 0) return malformed;
  const preset: Preset = frozenCopy(parse(presetSchema, input, 'preset'));
  const checked = {
    preset,
    ruleset: frozenCopy({ ...preset, $schema: undefined, rules: undefined, lineups: undefined }),
    rules: Object.freeze({ ...DEFAULT_RULES, ...preset.rules }),
    roles: new Set(preset.roles.map(({ id }) => id)),
    problems: new ReferenceCheck(preset, runtime.effects).ruleset('preset').problems,
  };
  if (Object.isFrozen(input)) known.set(input as object, checked);
  return checked;
}

export function toSeats(players: Setup['players']): Seat[] {
  return [...players].map((seat) => (typeof seat === 'string' ? { id: seat } : seat));
}

function unknownRoles(
  runtime: Runtime,
  { preset, roles }: CheckedPreset,
  seats: readonly Seat[],
  lineup: Setup['lineup'] = {},
): Problem[] {
  const named = Object.keys(lineup);
  if (named.every((role) => roles.has(role)) && seats.every(({ role }) => role === undefined || roles.has(role)))
    return [];
  const check = new ReferenceCheck(preset, runtime.effects);
  seats.forEach(({ role }, index) => check.id('role', role, `setup.players.${index}.role`));
  for (const role of named) check.id('role', role, `setup.lineup.${role}`);
  return check.problems;
}

/** The plan of a well-formed set-up, or all of its problems. */
export function planFor(
  runtime: Runtime,
  checked: CheckedPreset,
  { players, lineup, rules }: Omit<Setup, 'preset' | 'seed'>,
): Plan | Problem[] {
  const seats = toSeats(players);
  const seating = seatingOf(seats);
  const problems = [...checked.problems, ...unknownRoles(runtime, checked, seats, lineup)];
  if (seating.size < seats.length)
    problems.push(
      ...duplicates(
        seats.map(({ id }) => id),
        'setup.players',
      ),
    );
  if (seats.length < MIN_PLAYERS) {
    const message = `A game needs at least ${MIN_PLAYERS} players, not ${seats.length}.`;
    return [...problems, { code: 'player-count', path: 'setup.players', message }];
  }
  const deck = deckFor(seats, lineup, checked.preset.lineups);
  if (!Array.isArray(deck)) return [...problems, deck];
  if (problems.length > 0) return problems;
  const merged = rules ? Object.freeze({ ...checked.rules, ...frozenCopy(rules) }) : checked.rules;
  return { book: runtime.bookOf(checked.ruleset), rules: merged, seats, seating, deck };
}

/** Deals the roles and opens the first stage. If the lineup has already won, the table has an outcome. */
export function deal({ book, rules, seats, seating, deck }: Plan, seed: string): Table {
  const kind = rules.firstPhase;
  const shuffled = new Lots(seed, 'setup', 'deal').shuffled(deck);
  let dealt = 0;
  const players = seats.map(({ id, name, gender, role = at(shuffled, dealt++) }) => {
    const player: Player = { id, role, faction: book.sheet(role).role.faction, status: 'alive' };
    return name === undefined && gender === undefined ? player : revised(player, { name, gender });
  });
  const unopened: Game = {
    format: SAVE_FORMAT,
    seed,
    ruleset: book.ruleset,
    rules,
    phase: { id: phaseId(kind, 1), kind, number: 1 },
    step: 0,
    stages: book.schedule[kind],
    players,
    pending: [],
    memory: NONE,
    missed: seats.map(() => 0),
    quietSince: 0,
    outcome: null,
    history: NONE,
    log: NONE,
  };
  const table = new Table(unopened, book, seating);
  start(table);
  return table;
}

export const ALREADY_WON: Problem = {
  code: 'already-won',
  path: 'setup.lineup',
  message: 'This lineup is won before it starts. It needs a hostile side, and enough others to resist it.',
};

/** The plan of a set-up from outside. Throws unless it is sound. */
export function planSetup(runtime: Runtime, input: unknown): Plan & { readonly seed: string } {
  const setup = parse(setupSchema, input, 'setup');
  const checked = checkPreset(runtime, setup.preset);
  const plan = Array.isArray(checked) ? checked : planFor(runtime, checked, setup);
  if (Array.isArray(plan)) throw refusal('INVALID_SETUP', plan);
  return Object.assign(plan, { seed: setup.seed });
}

export function createGame(runtime: Runtime, setup: Setup): Game {
  const plan = planSetup(runtime, setup);
  const table = deal(plan, plan.seed);
  if (table.outcome) throw refusal('INVALID_SETUP', [ALREADY_WON]);
  deepFreeze(table.base);
  return runtime.commit(table);
}
