// Deals the open seats in the order of leaving, and merges the ways that leave the same cards. After so many departures,
// the cards that are left are those of the living, so a census needs nothing else.
import { must, sum } from '../../model/collections';
import type { Lots } from '../../model/lots';
import { type Group } from './clue';

/** Tests a way of dealing, and gives its next key, or `undefined` to end it. */
export type Check = (key: bigint, left: readonly number[]) => bigint | undefined;

/** A seat to deal to or, without one, a moment at which to take censuses. */
export interface Step {
  /** By role, `adds` has what dealing it adds to a key. */
  readonly deals?: { readonly seat: number; readonly options: Group; readonly adds: readonly bigint[] };
  readonly checks: readonly Check[];
}

/** All the ways of dealing so far that come to the same. */
export interface Point {
  /** The cards that are left and the counters of the open clues, as the bits of one number. */
  readonly key: bigint;
  readonly left: readonly number[];
  ways: number;
  /** How likely a fair deal is to come here, up to a factor that its whole layer shares. */
  chance: number;
  readonly sources: { readonly from: Point; readonly role: number; readonly chance: number }[];
  /** The share of the deals that fit which pass through it. */
  share: number;
}

/** The bits that the count of one role takes in a key. The counters come after the last. */
export const COUNT_BITS = 10;
const FINENESS = 2 ** 32;

export const fractionFrom = (lots: Lots) => lots.below(FINENESS) / FINENESS;

function advance(layer: readonly Point[], { deals, checks }: Step, units: readonly bigint[]): Point[] {
  const next = new Map<bigint, Point>();
  const reach = (from: Point, unchecked: bigint, role: number, chance: number) => {
    let key: bigint | undefined = unchecked;
    for (const check of checks) if ((key = check(key, from.left)) === undefined) return;
    let point = next.get(key);
    if (!point) {
      const left = role < 0 ? from.left : from.left.with(role, must(from.left[role]) - 1);
      next.set(key, (point = { key, left, ways: 0, chance: 0, sources: [], share: 0 }));
    }
    point.ways += from.ways;
    point.chance += chance;
    point.sources.push({ from, role, chance });
  };
  const changes = deals?.adds.map((added, role) => added - must(units[role])) ?? [];
  for (const from of layer) {
    if (!deals) {
      reach(from, from.key, -1, from.chance);
      continue;
    }
    const cards = sum(from.left);
    from.left.forEach((count, role) => {
      if (count > 0 && deals.options[role])
        reach(from, from.key + must(changes[role]), role, (from.chance * count) / cards);
    });
  }
  return [...next.values()];
}

/** About so many of the points, drawn by their chances. Each also stands for those dropped, so that no sum is biased. */
function thinned(layer: readonly Point[], width: number, lots: Lots): Point[] {
  const least = sum(layer.map(({ chance }) => chance)) / width;
  let carried = fractionFrom(lots) * least;
  return layer.filter((point) => {
    if (point.chance >= least) return true;
    if ((carried += point.chance) < least) return false;
    carried -= least;
    point.ways *= least / point.chance;
    point.chance = least;
    return true;
  });
}

export interface Walk {
  /** The points after each step, and before the first. */
  readonly layers: readonly (readonly Point[])[];
  /** The logarithm of the factor that the last layer's chances share. */
  readonly scale: number;
}

/** How a walk is kept short: it gives up after so many `moves`, or goes on from a sample of each layer. */
export type Economy = { readonly moves: number } | { readonly width: number; readonly lots: Lots };

export function walk(counts: readonly number[], steps: readonly Step[], economy: Economy): Walk | undefined {
  const units = counts.map((_, role) => 1n << BigInt(COUNT_BITS * role));
  const key = counts.reduce((bits, count, role) => bits + BigInt(count) * must(units[role]), 0n);
  let layer: Point[] = [{ key, left: counts, ways: 1, chance: 1, sources: [], share: 0 }];
  const layers = [layer];
  let [scale, moves] = [0, 0];
  for (const step of steps) {
    layer = advance(layer, step, units);
    if ('width' in economy && layer.length > economy.width) layer = thinned(layer, economy.width, economy.lots);
    if ('moves' in economy && (moves += sum(layer.map(({ sources }) => sources.length))) > economy.moves)
      return undefined;
    const total = sum(layer.map(({ chance }) => chance));
    for (const point of layer) point.chance /= total;
    scale += Math.log(total);
    layers.push(layer);
  }
  return { layers, scale };
}
