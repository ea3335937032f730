import { freeze } from 'immer';
import stringify from 'safe-stable-stringify';
import * as v from 'valibot';
import { effectSetOf } from '../effects/built-in';
import { type Engine, engineOption } from '../game/engine';
import { ALREADY_WON, isAnyWon } from '../game/setup/create';
import { type Plan, planSetup } from '../game/setup/plan';
import { refusal, RuleError } from '../model/errors';
import { LIMITS } from '../model/limits';
import { countsOf, lineupOf, possibleLineups, totalOf } from '../model/lineups';
import { Lots } from '../model/lots';
import type { Rules } from '../model/rules';
import type { Draw, Lineup, Preset } from '../model/ruleset';
import { whole } from '../model/schemas/common';
import { drawSchema, lineupSchema } from '../model/schemas/lineup';
import { someRulesSchema } from '../model/schemas/rules';
import type { Announcement } from './audience';
import { commonTo } from './common-roles';
import { type Dice, diceFor } from './dice';
import { type Policy, policySchema } from './policy';
import { sensiblePolicy } from './bots/policy';

/** What is played, and by whom. */
export interface RunOptions<RoleId extends string = string, AbilityId extends string = string> {
  readonly preset: Preset<RoleId, AbilityId>;
  /** The roles of the whole table. */
  readonly lineup?: Lineup<NoInfer<RoleId>>;
  /** In place of a lineup: how to draw one for each game. */
  readonly draw?: Draw<NoInfer<RoleId>>;
  /** How many play. Without a `lineup`, they get the preset's own. */
  readonly players?: number;
  /** With a game's index, it decides the deal, every lot and every bot's draws. */
  readonly seed: string;
  readonly rules?: Partial<Rules>;
  /** {@link sensiblePolicy} by default. */
  readonly policy?: Policy;
  /** One from `createEngine`, for a preset with effects of your own. */
  readonly engine?: Engine;
}

/** Options that have passed every check, prepared once for all of their games. */
export interface Run extends Announcement {
  readonly plan: Plan;
  readonly seed: string;
  readonly policy: Policy;
  readonly dice: (index: number) => Dice;
  readonly orders: (index: number) => Dice;
  readonly dealer: (index: number) => Dice;
}

/** Games in a run, which are numbered from 0. */
export const MAX_GAMES = 1_000_000_000;

export const runFields = {
  preset: v.unknown(),
  lineup: v.optional(lineupSchema),
  draw: v.optional(drawSchema),
  players: v.optional(whole(0, LIMITS.players)),
  // A game's own seed is this and its index, and must fit a set-up.
  seed: v.pipe(v.string(), v.maxLength(LIMITS.text - `/${MAX_GAMES}`.length)),
  rules: v.optional(someRulesSchema),
  policy: v.optional(policySchema),
  engine: engineOption,
};

function sizeOf({ lineup, draw, players }: RunOptions): number {
  if (players !== undefined) return players;
  const some = lineup ?? (draw && draw.filler === undefined ? possibleLineups(draw, 0)?.[0]?.lineup : undefined);
  if (!some) throw new RuleError('INVALID_INPUT', 'Give a lineup, or a number of players.', { path: 'options' });
  const size = totalOf(countsOf(some));
  if (size <= LIMITS.players) return size;
  const message = `A game has at most ${LIMITS.players} players, not ${size}.`;
  throw refusal('INVALID_SETUP', [{ code: 'player-count', path: 'options.lineup', message }]);
}

/** Prepares well-formed options. Throws unless their games can be played. */
export function prepare(options: RunOptions): Run {
  const { preset, lineup, draw, rules, seed, policy = sensiblePolicy, engine } = options;
  const players = Object.freeze(Array.from({ length: sizeOf(options) }, (_, seat) => `p${seat + 1}`));
  const effects = effectSetOf(engine?.effects);
  const plan = planSetup(effects, { preset, players, lineup, draw, rules, seed });
  if (isAnyWon(plan, seed)) throw refusal('INVALID_SETUP', [ALREADY_WON]);
  const lineups = freeze(
    plan.decks.map(({ cards, chance }) => ({ lineup: lineupOf(cards), chance })),
    true,
  );
  return {
    ...{ ruleset: plan.ruleset.data, rules: plan.rules, effects: effects.plugins, players },
    ...{ lineups, lineup: Object.freeze(commonTo(lineups)) },
    ...{
      plan,
      seed,
      policy,
      dice: diceFor(seed, 'bots'),
      orders: diceFor(seed, 'order'),
      dealer: diceFor(seed, 'deal'),
    },
  };
}

const digest = (value: object) => new Lots(stringify(value), 'simulation', 'digest').below(2 ** 48).toString(16);

/** The digest of a ruleset takes as long as a short run, so it is kept. */
const digests = new WeakMap<Run['ruleset'], string>();

export function digestOf({ ruleset, lineups }: Run): string {
  const ofRuleset = digests.get(ruleset) ?? digest(ruleset);
  digests.set(ruleset, ofRuleset);
  return digest([ofRuleset, lineups]);
}
