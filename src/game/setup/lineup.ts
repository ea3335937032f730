import { unique } from '../../model/collections';
import { type Problem, quote } from '../../model/errors';
import type { Seat } from '../../model/game';
import type { Lineup, LineupPlan } from '../../model/ruleset';

export const MIN_PLAYERS = 3;

type Counts = Map<string, number>;

export function countsOf(lineup: Lineup): Counts {
  return new Map(Object.entries(lineup).map(([role, count = 0]) => [role, count]));
}

export function totalOf(counts: Counts): number {
  let total = 0;
  for (const count of counts.values()) total += count;
  return total;
}

function mismatch(message: string): Problem {
  return { code: 'lineup-mismatch', path: 'setup.lineup', message };
}

/** A preset's own lineup for so many players. If it has none, the reason is added to the problems. */
export function plannedCounts(plan: LineupPlan | undefined, size: number, problems: Problem[]): Counts | undefined {
  if (!plan || size < plan.min || size > plan.max) {
    const sizes = plan && unique([plan.min, plan.max]).join(' to ');
    const has = sizes ? `has lineups for ${sizes} players, not ${size}` : 'has no lineups of its own';
    problems.push({ code: 'player-count', path: 'setup.players', message: `This preset ${has}. Pass a lineup.` });
    return undefined;
  }
  const counts: Counts = new Map();
  const add = (role: string, more: number) => more > 0 && counts.set(role, (counts.get(role) ?? 0) + more);
  for (const { role, at } of plan.steps) add(role, [...at].filter((from) => from <= size).length);
  add(plan.filler, size - totalOf(counts));
  if (totalOf(counts) === size) return counts;
  problems.push(mismatch(`The preset's lineup has ${totalOf(counts)} roles for ${size} players.`));
  return undefined;
}

/**
 * The roles still to be dealt once those given by hand are set aside, sorted so that a lineup's key order never
 * matters. If they do not fit the seats, the reason is added to the problems.
 */
export function deckFor(
  seats: readonly Seat[],
  lineup: Lineup | undefined,
  plan: LineupPlan | undefined,
  problems: Problem[],
): string[] | undefined {
  const given = seats.map(({ role }) => role).filter((role) => role !== undefined);
  const open = seats.length - given.length;
  if (open === 0) return [];
  const counts = lineup ? countsOf(lineup) : plannedCounts(plan, seats.length, problems);
  if (!counts) return undefined;
  const total = totalOf(counts);
  if (total !== open && total !== seats.length) {
    problems.push(mismatch(`The lineup has ${total} roles for ${seats.length} players.`));
    return undefined;
  }
  for (const role of total === open ? [] : given) {
    // A role that the preset's own lineup lacks takes a plain citizen's place.
    const taken = counts.get(role) || lineup || !plan ? role : plan.filler;
    const left = counts.get(taken);
    if (!left) {
      problems.push(mismatch(`The role ${quote(role)} is given by hand more often than the lineup has room for.`));
      return undefined;
    }
    counts.set(taken, left - 1);
  }
  const deck: string[] = [];
  for (const role of [...counts.keys()].sort())
    for (let left = counts.get(role) ?? 0; left > 0; left--) deck.push(role);
  return deck;
}
