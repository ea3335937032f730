// Deals the open seats in the order of leaving, and merges the ways that leave the same cards. After so many departures,
// the cards that are left are those of the living, so a census needs nothing else.
import { must } from '../../model/collections';
import type { Lots } from '../../model/lots';
import { countIn, type Group, sum } from './clue';
import type { OpenCensus } from './narrow';

/** A seat to deal to. A clue about both a seat and a census is a flag, raised by the first and checked by the second. */
export interface Dealing {
  readonly seat: number;
  readonly options: Group;
  /** By role: the flags that it raises, and those that rule it out. */
  readonly raises: readonly bigint[];
  readonly barredBy: readonly bigint[];
  readonly lowers: bigint;
}

/** A census to take. If it fails, it `raises` a flag, or ends the way if the flag that it `checks` is up or it has none. */
export interface Check {
  readonly census: OpenCensus;
  readonly raises?: bigint;
  readonly checks?: bigint;
}

export type Step = Dealing | { readonly checks: readonly Check[] };

/** All the ways of dealing so far that come to the same. */
export interface Point {
  /** The cards that are left and the flags that are up, as the bits of one number. */
  readonly key: bigint;
  readonly left: readonly number[];
  ways: number;
  /** How likely a fair deal is to come here, up to a factor that its whole layer shares. */
  chance: number;
  readonly sources: { readonly from: Point; readonly role: number; readonly chance: number }[];
  /** The share of the deals that fit which pass through it. */
  share: number;
}

/** The bits that the count of one role takes in a key. The flags come after the last. */
export const COUNT_BITS = 10;
const FINENESS = 2 ** 32;

export const fractionFrom = (lots: Lots) => lots.below(FINENESS) / FINENESS;

/** The key after a census, or `undefined` if it ends the way. */
function checked({ key, left }: Point, checks: readonly Check[]): bigint | undefined {
  let next = key;
  for (const { census, raises, checks: flag } of checks) {
    if (flag !== undefined && (key & flag) === 0n) continue;
    if (flag !== undefined) next ^= flag;
    if (census.holds(census.groups.map((group) => countIn(left, group)))) continue;
    if (raises === undefined) return undefined;
    next |= raises;
  }
  return next;
}

function advance(layer: readonly Point[], step: Step, units: readonly bigint[]): Point[] {
  const next = new Map<bigint, Point>();
  const reach = (from: Point, key: bigint, role: number, chance: number) => {
    let point = next.get(key);
    if (!point) {
      const left = role < 0 ? from.left : from.left.with(role, must(from.left[role]) - 1);
      next.set(key, (point = { key, left, ways: 0, chance: 0, sources: [], share: 0 }));
    }
    point.ways += from.ways;
    point.chance += chance;
    point.sources.push({ from, role, chance });
  };
  for (const from of layer) {
    if ('checks' in step) {
      const key = checked(from, step.checks);
      if (key !== undefined) reach(from, key, -1, from.chance);
      continue;
    }
    const [cards, lowered] = [sum(from.left), from.key & ~step.lowers];
    from.left.forEach((count, role) => {
      if (count === 0 || !step.options[role] || (from.key & must(step.barredBy[role])) !== 0n) return;
      reach(from, (lowered | must(step.raises[role])) - must(units[role]), role, (from.chance * count) / cards);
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
