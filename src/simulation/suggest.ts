import * as v from 'valibot';
import { defaultEngine } from '../game/engine';
import { ALREADY_WON } from '../game/setup/deal';
import { highest } from '../model/collections';
import { refusal } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { Lineup, Preset } from '../model/ruleset';
import { fields, id, list, parse, whole } from '../model/schemas/common';
import { lineupSchema } from '../model/schemas/lineup';
import { type Extras, LineupSpace } from './lineup-space';
import { MAX_GAMES, runFields, type RunOptions } from './run';
import { simulate } from './simulate';
import type { Simulation } from './totals';

/** Options of {@link suggestLineup}. */
export interface SuggestOptions<RoleId extends string = string, AbilityId extends string = string> extends Omit<
  RunOptions<RoleId, AbilityId>,
  'lineup'
> {
  readonly players: number;
  /** The roles wanted: every lineup tried has at least these. */
  readonly roles?: Lineup<NoInfer<RoleId>>;
  /** The roles of which more may be added. By default, the plainest role of each clan wanted. */
  readonly vary?: readonly NoInfer<RoleId>[];
  /** The share of the decided games that the town should win. A half by default. */
  readonly townShare?: number;
  /** Games for each lineup tried. 400 by default. */
  readonly games?: number;
  /** Called with each lineup as it has been tried. What it throws ends the search. */
  readonly onTried?: (suggestion: Suggestion<NoInfer<RoleId>>) => void;
}

/** A lineup that was tried, with its odds. */
export interface Suggestion<RoleId extends string = string> extends Simulation<RoleId> {
  /** 0 is fair: how far the town is from its share of the decided games, plus half the gap between rival clans. */
  readonly imbalance: number;
}

const MAX_VARIED = 8;

const suggestSchema = fields({
  ...v.omit(v.object(runFields), ['lineup']).entries,
  players: whole(0, LIMITS.players),
  roles: v.optional(lineupSchema),
  vary: v.optional(list(id, MAX_VARIED)),
  townShare: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  games: v.optional(whole(1, MAX_GAMES)),
  onTried: v.optional(v.function()),
});

/** The town's share of the decided games, and the gap between the best and the worst clan's. */
function sharesOf({ factions }: Preset, { wins, games, draws }: Simulation): { town: number; gap: number } {
  const shares = (isCounted: (faction: Preset['factions'][number]) => boolean) =>
    Object.entries(wins)
      .filter(([winner]) => factions.some((faction) => faction.id === winner && isCounted(faction)))
      .map(([, won]) => won / Math.max(games - draws, 1));
  const clans = shares(({ kind, solo }) => kind === 'hostile' && !solo);
  const [town = 0] = shares(({ kind }) => kind === 'town');
  return { town, gap: clans.length > 1 ? Math.max(...clans) - Math.min(...clans) : 0 };
}

/**
 * Searches for the fairest lineup with the roles wanted, and returns all that it tried, the fairest first. It bisects
 * on the number of hostile players, then changes one seat at a time while that helps.
 *
 * @example
 * ```ts
 * import { classic } from 'mafia-engine/presets';
 * import { suggestLineup } from 'mafia-engine/simulation';
 *
 * const [fairest] = suggestLineup({ preset: classic, players: 9, roles: { cop: 1, doctor: 1 }, games: 100, seed: 'any' });
 * console.log(fairest.lineup, fairest.factions.town);
 * ```
 */
export function suggestLineup<R extends string, A extends string>(
  options: SuggestOptions<R, A>,
): [Suggestion<R>, ...Suggestion<R>[]] {
  parse(suggestSchema, options, 'options');
  const { roles = {}, vary, townShare = 0.5, games = 400, onTried, ...run } = options as SuggestOptions;
  const { preset, players, rules = {}, engine } = run;
  const { checkSetup } = engine ?? defaultEngine;
  const named = Object.fromEntries([...Object.keys(roles), ...(vary ?? [])].map((role) => [role, 0]));
  const unknown = checkSetup({ preset, lineup: named }).errors.filter(({ code }) => code !== 'player-count');
  if (unknown.length > 0) throw refusal('INVALID_SETUP', unknown);

  const space = new LineupSpace(preset, players, roles, vary);
  const tried = new Map<string, Suggestion | null>();
  /** `null` for a lineup that is won before it starts. */
  function attempt(extras: Extras): Suggestion | null {
    const lineup = space.lineupOf(extras);
    const key = JSON.stringify(lineup);
    const known = tried.get(key);
    if (known !== undefined) return known;
    tried.set(key, null);
    if (checkSetup({ preset, lineup, rules }).errors.some(({ code }) => code === ALREADY_WON.code)) return null;
    const result = simulate({ ...run, lineup, games });
    const { town, gap } = sharesOf(preset, result);
    const suggestion = { ...result, imbalance: Math.abs(town - townShare) + gap / 2 };
    tried.set(key, suggestion);
    onTried?.(suggestion);
    return suggestion;
  }

  let [fewest, most] = [0, space.room];
  while (fewest < most) {
    const middle = (fewest + most) >> 1;
    const result = attempt(space.withHostiles(middle));
    // A lineup that is won at once has too many hostile players, unless it has none.
    if (result ? sharesOf(preset, result).town > townShare : middle === 0) fewest = middle + 1;
    else most = middle;
  }

  const fairnessOf = (extras: Extras) => -(attempt(extras)?.imbalance ?? Infinity);
  for (let here = space.withHostiles(fewest); ;) {
    const [best = here] = highest(space.around(here), fairnessOf);
    if (fairnessOf(best) <= fairnessOf(here)) break;
    here = best;
  }

  const [fairest, ...rest] = [...tried.values()]
    .filter((each) => each !== null)
    .sort((a, b) => a.imbalance - b.imbalance);
  if (!fairest) throw refusal('INVALID_SETUP', [ALREADY_WON]);
  return [fairest, ...rest] as [Suggestion<R>, ...Suggestion<R>[]];
}
