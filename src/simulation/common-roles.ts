import { countsOf } from '../model/lineups';
import type { Lineup, PossibleLineup } from '../model/ruleset';

/** A search starts thousands of runs with the same list, which may have hundreds of lineups. */
const known = new WeakMap<readonly PossibleLineup[], Lineup>();

/** The roles that every one of these lineups has. */
export function commonTo(lineups: readonly PossibleLineup[]): Lineup {
  const kept = known.get(lineups);
  if (kept) return kept;
  const all = lineups.map(({ lineup }) => countsOf(lineup));
  const fewest = (role: string) => all.reduce((least, counts) => Math.min(least, counts.get(role) ?? 0), Infinity);
  const common = Object.fromEntries(
    [...(all[0]?.keys() ?? [])].map((role) => [role, fewest(role)] as const).filter(([, count]) => count > 0),
  );
  if (Object.isFrozen(lineups)) known.set(lineups, common);
  return common;
}
