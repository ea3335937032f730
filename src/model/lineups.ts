// Lineups as counts of roles.
import type { Lineup } from './ruleset';

export type Counts = Map<string, number>;

/** The roles of all these lineups together, sorted, so that the order of their keys never matters. */
export function countsOf(...lineups: readonly Lineup[]): Counts {
  const entries: [string, number | undefined][] = [];
  for (const lineup of lineups) entries.push(...Object.entries(lineup));
  const counts: Counts = new Map();
  for (const [role, count = 0] of entries.sort(([a], [b]) => (a < b ? -1 : 1)))
    if (count > 0) counts.set(role, (counts.get(role) ?? 0) + count);
  return counts;
}

export function totalOf(counts: Counts): number {
  let total = 0;
  for (const count of counts.values()) total += count;
  return total;
}

export function lineupOf(roles: readonly string[]): Lineup {
  return Object.fromEntries(countsOf(...roles.map((role) => ({ [role]: 1 }))));
}

/** The counts with the filler in every seat that is left. */
export function filled(counts: Counts, filler: string | undefined, size: number): Counts {
  return filler === undefined ? counts : countsOf(Object.fromEntries(counts), { [filler]: size - totalOf(counts) });
}

/** Each role as often as it is counted. */
export function cardsIn(counts: Counts): string[] {
  const cards: string[] = [];
  for (const [role, count] of counts) for (let left = count; left > 0; left--) cards.push(role);
  return cards;
}
