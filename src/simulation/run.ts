import stringify from 'safe-stable-stringify';
import * as v from 'valibot';
import { effectSetOf } from '../effects/built-in';
import { type Engine, engineOption } from '../game/engine';
import { begin, deal, opened } from '../game/setup/deal';
import { lineupsOf } from '../game/setup/lineups-of';
import { type Plan, planSetup } from '../game/setup/plan';
import { definePreset } from '../model/define';
import { refusal, RuleError } from '../model/errors';
import { NONE } from '../model/json';
import { LIMITS } from '../model/limits';
import { countsOf, lineupOf, totalOf } from '../model/lineups';
import type { Logged } from '../model/log';
import { Lots } from '../model/lots';
import type { Seat } from '../model/players';
import { roleListOf } from '../model/role-list';
import type { Rules } from '../model/rules';
import type { Draw, Lineup, Preset, Spares } from '../model/ruleset';
import { whole } from '../model/schemas/common';
import { drawSchema, lineupSchema } from '../model/schemas/lineup';
import { someRulesSchema } from '../model/schemas/rules';
import { setupSchema } from '../model/schemas/setup';
import type { PlayerState } from '../resolution/state/player';
import type { GameState } from '../resolution/state/state';
import type { Announcement } from './audience';
import { commonTo } from './common-roles';
import { type Dice, diceFor } from './dice';
import { type HeardClaim, type Policy, policySchema } from './policy';
import { sensiblePolicy } from './bots/policy';

/** What is played, and by whom. */
export interface RunOptions<RoleId extends string = string, AbilityId extends string = string> {
  readonly preset: Preset<RoleId, AbilityId>;
  /** The roles of the whole table. */
  readonly lineup?: Lineup<NoInfer<RoleId>>;
  /** In place of a lineup: how to draw one for each game. */
  readonly draw?: Draw<NoInfer<RoleId>>;
  /** Spare cards given by hand. By default a lot picks them for each game. */
  readonly spares?: Spares<NoInfer<RoleId>>;
  /** How many play or, to give some their roles by hand, their seats. Without a `lineup`, they get the preset's own. */
  readonly players?: number | readonly Seat<NoInfer<RoleId>>[];
  /** With a game's index, it decides the deal, every lot and every bot's draws. */
  readonly seed: string;
  readonly rules?: Partial<Rules>;
  /** {@link sensiblePolicy} by default. */
  readonly policy?: Policy;
  /** One from `createEngine`, for a preset with effects of your own. */
  readonly engine?: Engine;
}

/** Where one game of a run starts. */
export interface Opening {
  readonly seed: string;
  /** The players as they were dealt. */
  readonly dealt: readonly PlayerState[];
  /** A new working state. It adds its events so far, and all later ones, to any log that it is given. */
  state(log?: Logged[]): GameState;
}

/** Options that have passed every check, prepared once for all of their games. */
export interface Run extends Announcement {
  /** The role list, if each game draws its lineup. `lineups` is empty when it has too many to list. */
  readonly draw?: Draw;
  /** By seat, the roles given by hand, if there are any. */
  readonly given?: readonly (string | undefined)[];
  readonly spares?: Spares;
  readonly seed: string;
  readonly policy: Policy;
  readonly dice: (index: number) => Dice;
  readonly orders: (index: number) => Dice;
  readonly open: (index: number) => Opening;
  /** Of a run that goes on from a game: the last day whose talk is over, and what the town has heard. */
  readonly past?: { readonly day: number; readonly claims: readonly HeardClaim[] };
}

/** Games in a run, which are numbered from 0. */
export const MAX_GAMES = 1_000_000_000;

export const runFields = {
  preset: v.unknown(),
  lineup: v.optional(lineupSchema),
  draw: v.optional(drawSchema),
  spares: setupSchema.entries.spares,
  players: v.optional(
    v.lazy((input) => (Array.isArray(input) ? setupSchema.entries.players : whole(0, LIMITS.players))),
  ),
  // A game's own seed is this and its index, and must fit a set-up.
  seed: v.pipe(v.string(), v.maxLength(LIMITS.text - `/${MAX_GAMES}`.length)),
  rules: v.optional(someRulesSchema),
  policy: v.optional(policySchema),
  engine: engineOption,
};

function sizeOf({ preset, lineup, draw }: RunOptions): number {
  const isWhole = draw !== undefined && draw.filler === undefined;
  const size = lineup ? totalOf(countsOf(lineup)) : isWhole ? roleListOf(draw, definePreset(preset), 0).sizes[1] : -1;
  if (size < 0) throw new RuleError('INVALID_INPUT', 'Give a lineup, or a number of players.', { path: 'options' });
  if (size <= LIMITS.players) return size;
  const message = `A game has at most ${LIMITS.players} players, not ${size}.`;
  throw refusal('INVALID_SETUP', [{ code: 'player-count', path: 'options.lineup', message }]);
}

function dealer(plan: Plan, runSeed: string): Run['open'] {
  // The engine's own shuffle is cryptographic, which costs much of a small game and buys nothing here.
  const diceOf = diceFor(runSeed, 'deal');
  return (index) => {
    const dice = diceOf(index);
    const seed = `${runSeed}/${index}`;
    const dealt = deal(plan, seed, dice, (cards) => dice.sample(cards, cards.length));
    return { seed, dealt, state: (log) => begin(plan, dealt, seed, log) };
  };
}

/** Prepares well-formed options. Throws unless their games can be played. */
export function prepare(options: RunOptions): Run {
  const { preset, lineup, draw, spares, rules, seed, policy = sensiblePolicy, engine } = options;
  const { players: table = sizeOf(options) } = options;
  const seats = typeof table === 'number' ? Array.from({ length: table }, (_, seat) => `p${seat + 1}`) : table;
  const effects = effectSetOf(engine?.effects);
  const plan = planSetup(effects, { preset, players: seats, lineup, draw, spares, rules, seed });
  const players = Object.freeze(plan.players.map(({ id }) => id));
  const given = plan.players.map(({ role }) => role);
  const { dealt } = opened(plan, seed);
  const dealtFrom = plan.deck.draw ?? { base: lineupOf(dealt.map(({ role }) => role.id)), picks: NONE };
  const lineups = lineupsOf(plan, dealtFrom) ?? NONE;
  return {
    ...{ ruleset: plan.ruleset.data, rules: plan.rules, effects: effects.plugins, players },
    ...(given.some(Boolean) && { given }),
    ...(plan.spares && { spares: plan.spares }),
    ...(plan.deck.list && { draw: dealtFrom }),
    ...{ lineups, lineup: Object.freeze(commonTo(lineups)) },
    ...{
      seed,
      policy,
      dice: diceFor(seed, 'bots'),
      orders: diceFor(seed, 'order'),
      open: dealer(plan, seed),
    },
  };
}

const digest = (value: object) => new Lots(stringify(value), 'simulation', 'digest').below(2 ** 48).toString(16);

/** The digest of a ruleset takes as long as a short run, so it is kept. */
const digests = new WeakMap<Run['ruleset'], string>();

/** Tells apart runs of different rules, or from different `position`s. */
export function digestOf({ ruleset, lineups, draw, given, spares }: Run, position?: object): string {
  const ofRuleset = digests.get(ruleset) ?? digest(ruleset);
  digests.set(ruleset, ofRuleset);
  return digest(
    position ? [ofRuleset, position] : [ofRuleset, draw ?? lineups, ...(given ?? NONE), ...(spares ? [spares] : NONE)],
  );
}
