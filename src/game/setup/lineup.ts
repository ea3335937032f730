import { type Problem, quote } from '../../model/errors';
import type { Seat } from '../../model/game';
import type { Lineup, LineupPlan } from '../../model/ruleset';

export const MIN_PLAYERS = 3;

export type Counts = Map<string, number>;

export function countsOf(lineup: Lineup): Counts {
  return new Map(Object.entries(lineup).map(([role, count = 0]) => [role, count]));
}

export function totalOf(counts: Counts): number {
  let total = 0;
  for (const count of counts.values()) total += count;
  return total;
}

/** A plan's lineup for so many players, or what is wrong with asking for it. */
export function plannedCounts(plan: LineupPlan | undefined, size: number): Counts | Problem {
  if (!plan || size < plan.min || size > plan.max) {
    const has = plan ? `has lineups for ${plan.min} to ${plan.max} players, not ${size}` : 'has no lineups of its own';
    return { code: 'player-count', path: 'setup.players', message: `This preset ${has}. Pass a lineup.` };
  }
  const counts: Counts = new Map();
  const add = (role: string, more: number) => more > 0 && counts.set(role, (counts.get(role) ?? 0) + more);
  for (const { role, at } of plan.steps) add(role, at.filter((from) => from <= size).length);
  add(plan.filler, size - totalOf(counts));
  return totalOf(counts) === size
    ? counts
    : mismatch(`The preset's lineup has ${totalOf(counts)} roles for ${size} players.`);
}

function mismatch(message: string): Problem {
  return { code: 'lineup-mismatch', path: 'setup.lineup', message };
}

/** The roles still to be dealt once those given by hand are set aside, sorted so that a lineup's key order never matters. */
export function deckFor(
  seats: readonly Seat[],
  lineup: Lineup | undefined,
  plan: LineupPlan | undefined,
): string[] | Problem {
  const given = seats.map(({ role }) => role).filter((role) => role !== undefined);
  const open = seats.length - given.length;
  if (open === 0) return [];
  const counts = lineup ? countsOf(lineup) : plannedCounts(plan, seats.length);
  if (!(counts instanceof Map)) return counts;
  const total = totalOf(counts);
  if (total !== open && total !== seats.length)
    return mismatch(`The lineup has ${total} roles for ${seats.length} players.`);
  for (const role of total === open ? [] : given) {
    // A role that the preset's own lineup lacks takes a plain citizen's place.
    const taken = counts.get(role) || lineup || !plan ? role : plan.filler;
    const left = counts.get(taken);
    if (!left) return mismatch(`The role ${quote(role)} is given by hand more often than the lineup has room for.`);
    counts.set(taken, left - 1);
  }
  const deck: string[] = [];
  for (const role of [...counts.keys()].sort())
    for (let left = counts.get(role) ?? 0; left > 0; left--) deck.push(role);
  return deck;
}
