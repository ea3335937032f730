// Roles that no clue tells apart are counted as one kind of card, and parted again afterwards.
import { groupBy, must, sum } from '../../model/collections';
import type { Lots } from '../../model/lots';
import { type Clue, type Group } from './clue';
import { leavesOf, replaced } from './logic';

export interface Count {
  readonly deals: number;
  /** The logarithm of the chance that a fair deal of the lineup fits. */
  readonly fit: number;
  readonly exact: boolean;
  /** By seat and role, the share of the deals. */
  readonly shares: () => number[][];
  /** One of the deals: each seat's role. An estimate may have found none. */
  readonly draw: ((lots: Lots) => number[]) | undefined;
}

/** The ways to deal these cards. Each factor is whole, so the result is exact as far as a number can be. */
export function arrangements(counts: readonly number[]): number {
  let [ways, seats] = [1, 0];
  for (const count of counts) {
    let choices = 1;
    for (let card = 1; card <= count; card++) choices = Math.round(choices * (++seats / card));
    ways *= choices;
  }
  return ways;
}

export class Kinds<Taken extends { readonly groups: readonly Group[] }> {
  /** The clues, in terms of the kinds. */
  readonly clues: readonly Clue<Taken>[];
  /** The roles of each kind. */
  readonly #kinds: readonly (readonly number[])[];

  /** Roles are told apart by the clues, and by any `more` groups. */
  constructor(roles: readonly number[], clues: readonly Clue<Taken>[], more: readonly Group[] = []) {
    const groupsIn = ({ seats, census }: Clue<Taken>) => [
      ...leavesOf(seats).map((dealt) => dealt.roles),
      ...(census?.groups ?? []),
    ];
    const groups = [...more, ...clues.flatMap(groupsIn)];
    this.#kinds = [...groupBy(roles, (role) => groups.map((group) => Number(group[role])).join('')).values()];
    this.clues = clues.map(({ seats, census }) => ({
      seats: replaced(seats, ({ seat, roles: own }) => ({ seat, roles: this.group(own) })),
      census: census && { ...census, groups: census.groups.map((group) => this.group(group)) },
    }));
  }

  group(roles: Group): Group {
    return this.#kinds.map(([role]) => roles[must(role)] === true);
  }

  counts(ofRoles: readonly number[]): number[] {
    return this.#kinds.map((roles) => sum(roles.map((role) => must(ofRoles[role]))));
  }

  /** A count of deals of the kinds, as one of deals of these roles. */
  parted({ deals, fit, exact, shares, draw }: Count, counts: readonly number[]): Count {
    const kinds = this.#kinds;
    const sharesOfRoles = () => {
      const sizes = this.counts(counts);
      const kindOf = counts.map((_, role) => kinds.findIndex((roles) => roles.includes(role)));
      const partOf = (row: readonly number[], kind: number, count: number) =>
        count && (must(row[kind]) * count) / must(sizes[kind]);
      return shares().map((row) => kindOf.map((kind, role) => partOf(row, kind, must(counts[role]))));
    };
    const drawRoles = (lots: Lots) => {
      const decks = kinds.map((roles) => lots.shuffled(cardsOf(roles, counts)));
      return must(draw)(lots).map((kind) => must(decks[kind]?.pop()));
    };
    return {
      deals: kinds.reduce((ways, roles) => ways * arrangements(roles.map((role) => must(counts[role]))), deals),
      fit,
      exact,
      shares: sharesOfRoles,
      draw: draw && drawRoles,
    };
  }
}

/** Each of these roles, as many times as it is dealt. */
export function cardsOf(roles: Iterable<number>, counts: readonly number[]): number[] {
  return [...roles].flatMap((role) => new Array<number>(must(counts[role])).fill(role));
}
