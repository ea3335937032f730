// The public functions of `mafia-engine/deduction`.
import { freeze } from 'immer';
import { groupBy, must, unique } from '../model/collections';
import { Lots, randomSeed } from '../model/lots';
import type { PossibleLineup } from '../model/ruleset';
import { parse } from '../model/schemas/common';
import type { View } from '../knowledge/view';
import { sum } from './count/clue';
import { drawn } from './count/count';
import {
  type DeduceOptions,
  deduceSchema,
  type Question,
  questionOf,
  type SampleOptions,
  sampleSchema,
} from './options';
import { type Solution, solve } from './solve';

/** What one player may have been dealt. Every role and faction of the lineups has a share, from 0 to 1. */
export interface DeducedPlayer<RoleId extends string = string> {
  readonly id: string;
  readonly roles: Readonly<Partial<Record<RoleId, number>>>;
  readonly factions: Readonly<Record<string, number>>;
}

/** What follows from all that a viewer knows for certain. */
export interface Deduction<RoleId extends string = string> {
  /** How many deals fit, in all of the possible lineups together. */
  readonly deals: number;
  /** Whether they were counted. Otherwise there were too many cases, and every figure is an estimate. */
  readonly exact: boolean;
  /** In seat order. If no deal fits, every share is 0. */
  readonly players: readonly DeducedPlayer<RoleId>[];
  /** The lineups that are still possible, with their chances now. */
  readonly lineups: readonly PossibleLineup<RoleId>[];
  /**
   * `null` if some deal fits. Otherwise the places in `suppose` of suppositions that cannot all be true, with none to
   * spare. It is empty if the view itself does not fit the lineup.
   */
  readonly contradiction: readonly number[] | null;
  /** How many of the view's last events were left out, because they begin with a change that only the host can have made. */
  readonly ignored: number;
}

/** Each player with a role, in seat order. It can be given to `createGame` as its `players`. */
export type SampledDeal<RoleId extends string = string> = readonly { readonly id: string; readonly role: RoleId }[];

function playersOf({ book, seats, lineups }: Question, solutions: readonly Solution[]): DeducedPlayer[] {
  const roles = unique(lineups.flatMap(({ counts }) => [...counts.keys()]));
  const factions = groupBy(roles, (role) => book.ruleset.role(role).faction.id);
  const weights = seats.ids.map(() => roles.map(() => 0));
  for (const { roles: dealt, chance, shares } of solutions) {
    const places = dealt.map((role) => roles.indexOf(role));
    shares().forEach((row, seat) => {
      const own = must(weights[seat]);
      places.forEach((place, role) => (own[place] = must(own[place]) + chance * must(row[role])));
    });
  }
  return seats.ids.map((id, seat) => {
    const weightOf = (some: readonly string[]) => sum(some.map((role) => must(weights[seat]?.[roles.indexOf(role)])));
    // Dividing by the sum makes a certainty exactly 1.
    const shareOf = (some: readonly string[]) => weightOf(some) / (total || 1);
    const total = weightOf(roles);
    return {
      id,
      roles: Object.fromEntries(roles.map((role) => [role, shareOf([role])])),
      factions: Object.fromEntries([...factions].map(([faction, own]) => [faction, shareOf(own)])),
    };
  });
}

/**
 * Counts the deals that fit what a viewer knows for certain, and gives for each player the share of them in which he
 * was dealt each role and faction.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'mafia-engine';
 * import { deduce } from 'mafia-engine/deduction';
 * import { classic } from 'mafia-engine/presets';
 *
 * const game = createGame({ preset: classic, players: ['ann', 'bob', 'cat', 'dan', 'eve'], disclose: 'lineup' });
 * const { deals, players } = deduce(viewFor(game, 'ann'), { suppose: [{ player: 'bob', faction: 'town' }] });
 * console.log(deals, players[2]?.factions.mafia);
 * ```
 */
export function deduce<R extends string>(view: View<R>, options: DeduceOptions<NoInfer<R>> = {}): Deduction<R> {
  parse(deduceSchema, options, 'options');
  const question = questionOf(view, options);
  const { solutions, contradiction, ignored } = solve(question, options.suppose ?? []);
  const deduction: Deduction = {
    deals: sum(solutions.map(({ deals }) => deals)),
    exact: solutions.every(({ exact }) => exact),
    players: playersOf(question, solutions),
    lineups: solutions.map(({ counts, chance }) => ({ lineup: Object.fromEntries(counts), chance })),
    contradiction: contradiction(),
    ignored,
  };
  return freeze(deduction, true);
}

/**
 * Draws from the deals that {@link deduce} counts, each as often as it is likely. If none fits, the list is empty.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'mafia-engine';
 * import { sampleDeals } from 'mafia-engine/deduction';
 * import { classic } from 'mafia-engine/presets';
 *
 * const game = createGame({ preset: classic, players: ['ann', 'bob', 'cat', 'dan', 'eve'], disclose: 'lineup' });
 * for (const players of sampleDeals(viewFor(game, 'ann'), { count: 3, seed: 'any' })) console.log(players);
 * ```
 */
export function sampleDeals<R extends string>(
  view: View<R>,
  options: SampleOptions<NoInfer<R>> = {},
): SampledDeal<R>[] {
  const { count = 1, seed = randomSeed() } = parse(sampleSchema, options, 'options');
  const question = questionOf(view, options);
  const solutions = solve(question, options.suppose ?? []).solutions.filter(({ draw }) => draw);
  const lots = new Lots(seed, 'deduction', 'samples');
  return Array.from({ length: solutions.length > 0 ? count : 0 }, () => {
    const { roles, draw } = drawn(solutions, ({ chance }) => chance, lots);
    return must(draw)(lots).map((role, seat) => ({ id: must(question.seats.ids[seat]), role: roles[role] as R }));
  });
}
