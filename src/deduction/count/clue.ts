// What is known of a deal, in the form in which it is counted. Roles are known by their places in the lineup.
import type { Logic } from './logic';

/** Some of a lineup's roles: for each, whether it is one of them. */
export type Group = readonly boolean[];

/** A test of how many players of some groups were in play at a moment. */
export interface Census {
  readonly moment: number;
  readonly groups: readonly Group[];
  /** It is given how many of each group were in play, and how many were dealt. */
  readonly holds: (living: readonly number[], dealt: readonly number[]) => boolean;
  /** If all that it asks is that there were so many of its one group, at least. */
  readonly needs?: number;
}

/** A seat was dealt one of these roles. */
export interface Dealt {
  readonly seat: number;
  readonly roles: Group;
}

/** What is said of the `seats` holds, or else the `census` does. */
export interface Clue<Taken = Census> {
  readonly seats: Logic<Dealt>;
  readonly census?: Taken | undefined;
}

/** The deals of one lineup that are to be counted. */
export interface Puzzle {
  /** How many there are of each role. */
  readonly counts: readonly number[];
  /** The seats, in the order of leaving. Those from place `now` on are in play. */
  readonly order: readonly number[];
  readonly now: number;
  readonly clues: readonly Clue[];
}

/** How many of these cards are in a group. */
export function countIn(counts: readonly number[], group: Group): number {
  let total = 0;
  for (let role = 0; role < group.length; role++) if (group[role]) total += counts[role] as number;
  return total;
}
