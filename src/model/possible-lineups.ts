// Every lineup that a role list can give. A seed picks one by its place, so their order and chances must never change.
import { LIMITS } from './limits';
import type { Counts } from './lineups';
import { canAdd, type Option, type Pick, take } from './picks';
import type { PossibleLineup } from './ruleset';

interface List {
  readonly base: readonly number[];
  readonly picks: readonly Pick[];
  whole(counts: readonly number[]): Counts;
}

/** Roles picked so far, how likely that is, and how many picks of this round are left. */
interface Branch {
  readonly counts: readonly number[];
  readonly left: number;
  chance: number;
}

/** Halfway through a pick, the branches that have made it stand beside those that have not. */
const MAX_BRANCHES = 2 * LIMITS.lineups;

const weightOf = (options: readonly Option[]) => options.reduce((sum, { weight }) => sum + weight, 0);

/** The ways in which one option can take some of the picks that are left or, if it is the last, all. */
function branchOut(branches: Map<string, Branch>, option: Option, share: number, isLast: boolean) {
  const next = new Map<string, Branch>();
  for (const [key, { counts: before, left, chance }] of branches) {
    for (let count = 0, odds = chance; count <= left; odds *= (share * (left - count)) / ++count) {
      if (isLast && count < left) continue;
      const grown = count > 0 || option.byCount ? [...before] : undefined;
      if (grown && !take(grown, option, count)) continue;
      const at = grown ? String.fromCharCode(left - count, ...grown) : key;
      const same = next.get(at);
      if (same) same.chance += odds;
      else next.set(at, { counts: grown ?? before, left: left - count, chance: odds });
    }
  }
  return next;
}

/** The branches as a pick opens. The options that a unique role has closed leave their chances to the others. */
function opened(branches: Iterable<Branch>, { times, options }: Pick): Map<string, Branch> {
  const next = new Map<string, Branch>();
  for (const { counts, chance } of branches) {
    const open = weightOf(options.filter(({ cards }) => canAdd(counts, cards)));
    const branch = { counts, left: times, chance: chance * (weightOf(options) / open) ** times };
    if (open > 0) next.set(String.fromCharCode(times, ...counts), branch);
  }
  return next;
}

/** They are frozen, or `null` if there are more than the limit. */
export function possibleLineups(list: List): readonly PossibleLineup[] | null {
  let branches = new Map<string, Branch>([['', { counts: list.base, left: 0, chance: 1 }]]);
  for (const pick of list.picks) {
    const weights = weightOf(pick.options);
    branches = opened(branches.values(), pick);
    for (const option of pick.options) {
      branches = branchOut(branches, option, option.weight / weights, option === pick.options.at(-1));
      if (branches.size > MAX_BRANCHES) return null;
    }
  }
  const distinct = new Map<string, PossibleLineup>();
  let total = 0;
  for (const { counts, chance } of branches.values()) {
    const lineup = Object.freeze(Object.fromEntries(list.whole(counts)));
    const key = JSON.stringify(lineup);
    distinct.set(key, { lineup, chance: chance + (distinct.get(key)?.chance ?? 0) });
    total += chance;
  }
  return distinct.size > LIMITS.lineups ? null : scaled([...distinct.values()], total);
}

/** The lineups, frozen, with each chance as a share of the total. */
export function scaled(lineups: readonly PossibleLineup[], total: number): readonly PossibleLineup[] {
  return Object.freeze(lineups.map(({ lineup, chance }) => Object.freeze({ lineup, chance: chance / total })));
}
