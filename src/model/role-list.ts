// A draw with its roles looked up in a ruleset, from which a lineup is drawn pick by pick.
import { byId, must, unique } from './collections';
import { NONE } from './json';
import { type Counts, countsOf, filled, totalOf } from './lineups';
import { possibleLineups } from './possible-lineups';
import { addCards, canAdd, mostOf, type Option, type Pick, take } from './picks';
import { Recent } from './recent';
import type { Draw, Pickable, PossibleLineup, Role, Ruleset } from './ruleset';

/** A source of whole numbers from 0 to `bound - 1`. */
export interface Random {
  below(bound: number): number;
}

const FINENESS = 2 ** 32;

/** One of the items, by its weight. */
export function pickWeighted<Item>(items: readonly Item[], weightOf: (item: Item) => number, random: Random): Item {
  let left = (random.below(FINENESS) / FINENESS) * items.reduce((sum, item) => sum + weightOf(item), 0);
  return items.find((item) => (left -= weightOf(item)) < 0) ?? must(items.at(-1));
}

/** Whether it names its roles by side, faction or category. */
export const isDescribed = ({ side, faction, category }: Pickable) => (side ?? faction ?? category) !== undefined;

const isAmong = (value: string | undefined, asked: string | readonly string[] | undefined) =>
  typeof asked === 'object' ? asked.some((each) => each === value) : asked === undefined || asked === value;

/** Whether a role has the side, the faction and the category that are asked for. */
export function fits(role: Role, { side, faction, category }: Pickable, { factions }: Ruleset): boolean {
  const isOfSide = side === 'any' || isAmong(byId(factions, role.faction)?.kind, side);
  return isOfSide && isAmong(role.faction, faction) && isAmong(role.category, category);
}

function spelledOut(each: Pickable, ruleset: Ruleset): Pickable[] {
  if (!isDescribed(each)) return [each];
  const roles = ruleset.roles.filter((role) => fits(role, each, ruleset));
  return roles.map(({ id }) => ({ weight: (each.weight ?? 1) / roles.length, roles: { [id]: 1 } }));
}

/** A draw for a table of a given size. Get one from {@link roleListOf}. */
export class RoleList {
  /** Every role that the draw names, sorted. Cards and counts know a role by its place here. */
  readonly roles: readonly string[];
  readonly base: readonly number[];
  readonly picks: readonly Pick[];
  readonly filler: string | undefined;
  /** It names each role by id, and none is unique. */
  readonly isLiteral: boolean;
  /** The fewest and the most cards that it gives before the filler's. */
  readonly sizes: readonly [number, number];
  #lineups: readonly PossibleLineup[] | null | undefined;
  #most: ReadonlyMap<string, number> | undefined;

  constructor(
    { base = {}, picks, filler }: Draw,
    ruleset: Ruleset,
    readonly size: number,
  ) {
    const spelled = picks.map(({ times = 1, of }) => ({ times, of: of.flatMap((each) => spelledOut(each, ruleset)) }));
    const lineups = spelled.flatMap(({ of }) => of.flatMap(({ roles = {}, byCount = NONE }) => [roles, ...byCount]));
    this.roles = unique([base, ...lineups].flatMap((lineup) => Object.keys(lineup))).sort();
    const places = new Map(this.roles.map((role, place) => [role, place]));
    const uniques = new Set(ruleset.roles.filter((role) => role.unique && places.has(role.id)).map(({ id }) => id));
    const cardsOf = (lineup: Pickable['roles'] = {}) =>
      [...countsOf(lineup)].map(([role, count]) => ({
        role: must(places.get(role)),
        count,
        isUnique: uniques.has(role),
      }));
    const counts = this.roles.map(() => 0);
    addCards(counts, cardsOf(base));
    this.base = counts;
    this.picks = spelled.flatMap(({ times, of }) => {
      const options = of.map(({ weight = 1, roles, byCount }) => ({
        weight,
        cards: cardsOf(roles),
        byCount: byCount?.map(cardsOf),
      }));
      // Made one at a time, each pick passes over the unique roles that those before it took.
      const isSplit = uniques.size > 0 && options.every(({ byCount }) => !byCount);
      return isSplit ? new Array<Pick>(times).fill({ times: 1, options }) : { times, options };
    });
    this.filler = filler;
    this.isLiteral = uniques.size === 0 && !picks.some(({ of }) => of.some(isDescribed));
    const fixed = totalOf(countsOf(base));
    this.sizes = [fixed - mostOf(this.picks, ({ count }) => -count), fixed + mostOf(this.picks, ({ count }) => count)];
  }

  /** Every lineup with its chance, or `null` if there are too many. One that has already won is among them. */
  get lineups(): readonly PossibleLineup[] | null {
    if (this.#lineups === undefined) this.#lineups = possibleLineups(this);
    return this.#lineups;
  }

  /** The roles that it could deal, each with a number of copies that no lineup exceeds. */
  get most(): ReadonlyMap<string, number> {
    if (this.#most) return this.#most;
    const uniques = this.picks.flatMap(({ options }) =>
      options.flatMap(({ cards }) => cards.filter((c) => c.isUnique)),
    );
    const counts = this.base.map((fixed, place) => {
      const once = uniques.flatMap(({ role, count }) => (role === place ? count : []));
      if (once.length > 0) return fixed || Math.max(...once);
      return fixed + mostOf(this.picks, ({ role, count }) => (role === place ? count : 0));
    });
    const rest = this.filler === undefined ? {} : { [this.filler]: this.size - this.sizes[0] };
    return (this.#most = countsOf(Object.fromEntries(this.#named(counts)), rest));
  }

  /**
   * One lineup, each by its chance, or `undefined` if the picks came to a dead end and must be made again. With `wanted`,
   * each pick takes a role that is still wanted if it can, and the chances no longer hold.
   */
  draw(random: Random, wanted?: Counts): Counts | undefined {
    const counts = [...this.base];
    const isWanted = ({ cards }: Option) =>
      cards.some(({ role }) => must(counts[role]) < (wanted?.get(must(this.roles[role])) ?? 0));
    for (const { times, options } of this.picks) {
      const open = options.filter(({ cards }) => canAdd(counts, cards));
      if (open.length === 0) return undefined;
      const picked: Option[] = [];
      while (picked.length < times) {
        const favoured = wanted ? open.filter((option) => !picked.includes(option) && isWanted(option)) : NONE;
        picked.push(pickWeighted(favoured.length > 0 ? favoured : open, ({ weight }) => weight, random));
      }
      for (const option of options) {
        const count = picked.includes(option) ? picked.filter((each) => each === option).length : 0;
        if (!take(counts, option, count)) return undefined;
      }
    }
    return this.whole(counts);
  }

  /** Counts by place as a lineup of the whole table. */
  whole(counts: readonly number[]): Counts {
    return filled(this.#named(counts), this.filler, this.size);
  }

  #named(counts: readonly number[]): Counts {
    const named: Counts = new Map();
    counts.forEach((count, place) => count > 0 && named.set(must(this.roles[place]), count));
    return named;
  }
}

const recent = new Recent<RoleList>();

export function roleListOf(draw: Draw, ruleset: Ruleset, size: number): RoleList {
  const roles = ruleset.roles.map((role) => [role.id, role.faction, role.category, role.unique]);
  const key = JSON.stringify([draw, size, roles, ruleset.factions.map(({ id, kind }) => [id, kind])]);
  return recent.of(key, () => new RoleList(draw, ruleset, size));
}
