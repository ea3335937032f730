// The public functions of `mafia-engine/deduction`.
import { freeze } from 'immer';
import { must, sum } from '../model/collections';
import { Lots, randomSeed } from '../model/lots';
import type { PossibleLineup } from '../model/ruleset';
import { parse } from '../model/schemas/common';
import type { View } from '../knowledge/view';
import { drawn } from './count/count';
import { type DeduceOptions, deduceSchema, inputsOf, type SampleOptions, sampleSchema } from './options';
import { type DeducedPlayer, playersOf } from './shares';
import { solve } from './solve';

/** What follows from all that a viewer knows for certain. */
export interface Deduction<RoleId extends string = string> {
  /** How many deals fit, in all of the `lineups` together. */
  readonly deals: number;
  /** Whether they were counted. Otherwise there were too many cases, and every figure is an estimate. */
  readonly exact: boolean;
  /** In seat order. If no deal fits, every share is 0. */
  readonly players: readonly DeducedPlayer<RoleId>[];
  /** The lineups that are still possible, with their chances now. Of a role list with too many, they are a sample. */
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
  const inputs = inputsOf(view, options);
  const { solutions, rest, contradiction, ignored } = solve(inputs, options.suppose ?? []);
  const deduction: Deduction = {
    deals: sum(solutions.map(({ deals }) => deals)),
    exact: !rest && solutions.every(({ exact }) => exact),
    players: playersOf(inputs, rest ? [...solutions, rest] : solutions, ignored > 0),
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
  const inputs = inputsOf(view, options);
  const solutions = solve(inputs, options.suppose ?? []).solutions.filter(({ draw }) => draw);
  const lots = new Lots(seed, 'deduction', 'samples');
  return Array.from({ length: solutions.length > 0 ? count : 0 }, () => {
    const { inquiry, draw } = drawn(solutions, ({ chance }) => chance, lots);
    return must(draw)(lots).map((role, seat) => ({
      id: must(inputs.seats.ids[seat]),
      role: must(inquiry.cast.fates[role]).dealt.id as R,
    }));
  });
}
