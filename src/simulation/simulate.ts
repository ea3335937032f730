import * as v from 'valibot';
import type { GameRecord } from '../game/records';
import { byId, must } from '../model/collections';
import type { Game } from '../model/game';
import { isRecord } from '../model/json';
import { lineupOf } from '../model/lineups';
import type { Outcome } from '../model/play';
import { fields, parse, whole } from '../model/schemas/common';
import { Match } from './match';
import { opened, runFrom } from './rollout';
import { digestOf, MAX_GAMES, prepare, type Run, runFields, type RunOptions } from './run';
import { type Simulation, Totals } from './totals';

/** How far a long call has come. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** Options of {@link simulate}. */
export interface SimulateOptions<RoleId extends string = string, AbilityId extends string = string> extends RunOptions<
  RoleId,
  AbilityId
> {
  /** How many games to play. */
  readonly games: number;
  /** The index of the first, for playing one part of a run. 0 by default. */
  readonly first?: number;
  /** Called after each hundredth of the games, and after the last. What it throws ends the run. */
  readonly onProgress?: (progress: Progress) => void;
}

/** Options of {@link simulate}, for playing on from a game. */
export interface RolloutOptions<RoleId extends string = string, AbilityId extends string = string> extends Pick<
  SimulateOptions,
  'seed' | 'policy' | 'engine' | 'games' | 'first' | 'onProgress'
> {
  /** Its roles, marks and pending choices stand. Its seed is not used, and bots know as much of its lineup as it discloses. */
  readonly from: Game<RoleId, AbilityId>;
}

const index = v.optional(whole(0, MAX_GAMES - 1));

const batch = { games: whole(1, MAX_GAMES), first: index, onProgress: v.optional(v.function()) };
const { seed, policy, engine } = runFields;
const dealtSchema = fields({ ...runFields, ...batch });
const rolloutSchema = fields({ from: v.unknown(), seed, policy, engine, ...batch });

const isRollout = (options: unknown): options is RolloutOptions => isRecord(options) && options.from !== undefined;

const simulateSchema = v.pipe(
  v.lazy((options) => (isRollout(options) ? rolloutSchema : dealtSchema)),
  v.check(({ first = 0, games }) => first + games <= MAX_GAMES, `A run has at most ${MAX_GAMES} games.`),
);

/** A run, with what its report says of it and the lineups that its games can have. */
function runOf(
  options: SimulateOptions | RolloutOptions,
): Pick<Run, 'lineup' | 'lineups'> & { run: Run; digest: string } {
  if (!isRollout(options)) {
    const run = prepare(options);
    return { run, digest: digestOf(run), lineup: run.lineup, lineups: run.lineups };
  }
  const game = opened(options.from, options.engine);
  const run = runFrom(game, options);
  const lineup = lineupOf(run.open(0).dealt.map(({ role }) => role.id));
  const digest = digestOf(run, [game.phase, game.players, game.pending, game.history.length, game.log]);
  return { run, digest, lineup, lineups: [{ lineup, chance: 1 }] };
}

/**
 * Plays whole games with bots, and counts who wins. With `from`, it plays that game to its end again and again, each
 * time with fresh lots.
 *
 * @example
 * ```ts
 * import { classic } from 'mafia-engine/presets';
 * import { simulate } from 'mafia-engine/simulation';
 *
 * const lineup = { mafioso: 2, cop: 1, doctor: 1, citizen: 3 };
 * const { factions } = simulate({ preset: classic, lineup, games: 200, seed: 'any' });
 * console.log(factions.town);
 * ```
 */
export function simulate<R extends string, A extends string>(
  options: SimulateOptions<R, A> | RolloutOptions<R, A>,
): Simulation<R> {
  parse(simulateSchema, options, 'options');
  const { games, first = 0, onProgress } = options;
  const { run, digest, lineup, lineups } = runOf(options);
  const { ruleset, rules } = run;
  const totals = new Totals();
  for (const role of new Set(lineups.flatMap((each) => Object.keys(each.lineup))))
    totals.addWins(must(byId(ruleset.roles, role)).faction, 0);
  const stride = Math.ceil(games / 100);
  for (let done = 1; done <= games; done++) {
    const match = new Match(run, first + done - 1);
    totals.addMatch(match, match.play());
    if (done % stride === 0 || done === games) onProgress?.({ done, total: games });
  }
  return totals.report({ preset: ruleset.id, digest, lineup, rules, seed: run.seed, ranges: [{ first, games }] });
}

/** One game of a run. */
export interface SimulatedGame<RoleId extends string = string, AbilityId extends string = string> {
  /** For `replay`, and so for views, narration and explanations. */
  readonly record: GameRecord<RoleId, AbilityId>;
  readonly outcome: Outcome;
}

const gameSchema = fields({ ...runFields, index });

/** Plays the game of a run that has this `index`, 0 by default, and keeps its record, which discloses what its bots knew. */
export function simulateGame<R extends string, A extends string>(
  options: RunOptions<R, A> & { readonly index?: number },
): SimulatedGame<R, A> {
  parse(gameSchema, options, 'options');
  const run = prepare(options);
  const match = new Match(run, options.index ?? 0);
  const outcome = match.play();
  const { dealt, seed } = match.opening;
  const { preset, draw } = options;
  const players = dealt.map(({ id, role }) => ({ id, role: role.id }));
  const disclosure =
    run.lineups.length === 1
      ? { disclose: 'lineup' as const }
      : { disclose: 'possible' as const, ...(draw && { draw }) };
  const setup = { preset, players, seed, rules: run.rules, ...(run.spares && { spares: run.spares }), ...disclosure };
  const record: GameRecord = { setup, commands: match.commands };
  return { record, outcome } as SimulatedGame<R, A>;
}
