import * as v from 'valibot';
import type { Command } from '../../game/command';
import { defaultEngine, type Engine, engineOption } from '../../game/engine';
import type { GameRecord, Replay } from '../../game/records';
import { isRuleError, quote, RuleError } from '../../model/errors';
import type { Game, Setup } from '../../model/game';
import { isRecord } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Player } from '../../model/players';
import { fields, parse, whole } from '../../model/schemas/common';
import { type Policy, policySchema } from '../policy';
import { sensiblePolicy } from '../bots/policy';
import { dealtRoleOf, opened } from '../rollout';
import type { Agent, Signal } from './agent';
import { Host } from './host';
import { seatPolicy } from './seat';
import type { Fault } from './sitting';

/** Options of {@link playGame}. */
export interface PlayOptions {
  /** By player id. */
  readonly agents?: Readonly<Record<string, Agent>>;
  /** Plays every seat that has no agent. {@link sensiblePolicy} by default. */
  readonly policy?: Policy;
  /** Ends the wait for any agent, and returns the game as it stands. */
  readonly signal?: Signal;
  /** Makes a signal for each question, such as `() => AbortSignal.timeout(60_000)`. When it aborts, the agent passes. */
  readonly deadline?: () => Signal;
  /** How often an agent is asked before he passes. 3 by default. */
  readonly attempts?: number;
  /** How often an agent may speak before each ballot, and as a night opens. 1 by default. The `policy` may answer more often. */
  readonly talkRounds?: number;
  /** Called with each command that is accepted, and the game after it. What it throws ends the call. */
  readonly onCommand?: (command: Command, game: Game) => void;
  /** One from `createEngine`, for a preset with effects of your own. */
  readonly engine?: Engine;
}

/** How a game went for one player. */
export interface PlayerResult<RoleId extends string = string> extends Pick<
  Player<RoleId>,
  'id' | 'role' | 'faction' | 'status'
> {
  /** His role at the deal. `role` is his last. */
  readonly dealt: RoleId;
  readonly won: boolean;
  readonly faults: readonly Fault[];
}

/** A game that agents have played. If the `signal` or an `error` cut it short, `game.outcome` is `null`. */
export interface PlayedGame<RoleId extends string = string, AbilityId extends string = string> extends Replay<
  RoleId,
  AbilityId
> {
  /** In seat order, as they ended. */
  readonly players: readonly PlayerResult<RoleId>[];
  /** What an agent threw, such as a provider's refusal to serve him. It is no fault of his, and the game can be played on. */
  readonly error?: unknown;
}

/** A game that agents have played on from a game. It has a `record` only if that game was new. */
export type ContinuedGame<RoleId extends string = string, AbilityId extends string = string> = Omit<
  PlayedGame<RoleId, AbilityId>,
  'record'
> & { readonly record: GameRecord<RoleId, AbilityId> | null };

const hook = v.optional(v.function());
const agentSchema = v.object({ act: v.function(), speak: hook }, 'Expected an object with an act method.');
const optionsSchema = fields({
  agents: v.optional(v.custom(isRecord, 'Expected agents by player id.')),
  policy: v.optional(policySchema),
  signal: v.optional(v.object({ aborted: v.boolean(), addEventListener: v.function() }, 'Expected an AbortSignal.')),
  deadline: hook,
  attempts: v.optional(whole(1, LIMITS.parts)),
  talkRounds: v.optional(whole(0, LIMITS.parts)),
  onCommand: hook,
  engine: engineOption,
});

const isGameRecord = (start: unknown): start is GameRecord => isRecord(start) && 'commands' in start;

const isGame = (start: unknown): start is Game => isRecord(start) && 'format' in start;

/** A game does not keep its commands, so one that is under way has no record. */
function recordOf(engine: Engine, game: Game): GameRecord | null {
  try {
    return engine.startRecord(game);
  } catch (thrown) {
    if (isRuleError(thrown)) return null;
    throw thrown;
  }
}

function startOf(engine: Engine, start: Setup | GameRecord | Game): Pick<ContinuedGame, 'record' | 'game'> {
  if (isGameRecord(start)) return { record: start, game: engine.replay(start) };
  const game = isGame(start) ? opened(start, engine) : engine.createGame(start);
  return { record: recordOf(engine, game), game };
}

/**
 * Plays a game from a set-up, or on from a record, with agents who each get only their own view. One who answers
 * illegally, or throws a {@link RuleError}, is told why and asked again, and in the end passes. If he throws anything
 * else, the game stops and the result has that `error`.
 *
 * @example
 * ```ts
 * import { classic } from 'mafia-engine/presets';
 * import { type Agent, playGame } from 'mafia-engine/simulation';
 *
 * const hasty: Agent = {
 *   act: async ({ actions }) => actions.map(({ ability, candidates, count }) => ({ ability, targets: candidates.slice(0, count) })),
 * };
 * const players = ['ann', 'bob', 'cat', 'dan', 'eve'];
 * playGame({ preset: classic, players }, { agents: { ann: hasty } }).then((played) => console.log(played.players));
 * ```
 */
export function playGame<R extends string, A extends string>(
  start: Setup<R, A> | GameRecord<R, A>,
  options?: PlayOptions,
): Promise<PlayedGame<R, A>>;
/** Plays on from a game. */
export function playGame<R extends string, A extends string>(
  start: Game<R, A>,
  options?: PlayOptions,
): Promise<ContinuedGame<R, A>>;
export async function playGame(start: Setup | GameRecord | Game, options: PlayOptions = {}): Promise<ContinuedGame> {
  parse(optionsSchema, options, 'options');
  const { agents = {}, policy = sensiblePolicy, engine = defaultEngine, attempts = 3, talkRounds = 1 } = options;
  const { record, game: first } = startOf(engine, start);
  const seated = new Map(Object.entries(agents));
  for (const [player, agent] of seated) {
    parse(agentSchema, agent, `options.agents.${player}`);
    if (!first.players.some(({ id }) => id === player))
      throw new RuleError('UNKNOWN_PLAYER', `There is an agent for ${quote(player)}, but no such player.`, { player });
  }
  const bots = seatPolicy(policy, { seed: first.seed, engine });
  const table = first.players.map(({ id }, seat) => ({
    id,
    seat,
    agent: seated.get(id) ?? bots,
    isBot: !seated.has(id),
    faults: [],
  }));
  const host = new Host(first, table, { ...options, engine, attempts, talkRounds });
  await host.play();
  const { game, commands, error } = host;
  const players = game.players.map((player, seat) => {
    const { id, role, faction, status } = player;
    const won = game.outcome?.winners.includes(id) ?? false;
    return { id, dealt: dealtRoleOf(player), role, faction, status, won, faults: table[seat]?.faults ?? [] };
  });
  const whole = record && { ...record, commands: [...record.commands, ...commands] };
  return { record: whole, game, players, ...(error !== undefined && { error }) };
}
