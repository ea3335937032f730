// The open seats and clues of a puzzle, laid out as the steps of a walk.
import { groupBy, highest, must } from '../../model/collections';
import { countIn, type Group, type Puzzle } from './clue';
import type { Narrowed } from './narrow';
import { type Check, COUNT_BITS, type Dealing, type Step } from './walk';

export interface Plan {
  /** The roles that are left, in kinds that no clue tells apart. A walk deals kinds as if they were roles. */
  readonly kinds: readonly (readonly number[])[];
  readonly counts: readonly number[];
  readonly steps: readonly Step[];
  /** The most numerous of the living of whom the same is known. They share what the walk leaves, so need no steps. */
  readonly crowd: { readonly seats: readonly number[]; readonly options: Group };
}

export function planOf({ order, now }: Puzzle, { options, placed, left, clues }: Narrowed): Plan {
  const isOpen = (seat: number) => placed[seat] === undefined;
  const optionsOf = (seat: number) => must(options[seat]);
  const groups = [
    ...order.filter(isOpen).map(optionsOf),
    ...clues.flatMap(({ suspect, census }) => [...census.groups, ...(suspect ? [suspect.roles] : [])]),
  ];
  const roles = left.flatMap((count, role) => (count > 0 ? role : []));
  const kinds = [...groupBy(roles, (role) => groups.map((group) => Number(group[role])).join('')).values()];
  const byKind = (group: Group) => kinds.map(([role]) => group[must(role)] === true);

  const suspects = new Set(clues.map(({ suspect }) => suspect?.seat));
  const plain = order.slice(now).filter((seat) => isOpen(seat) && !suspects.has(seat));
  const alike = [...groupBy(plain, (seat) => optionsOf(seat).join()).values()];
  const [crowd = []] = highest(alike, ({ length }) => length);

  const flagged = clues.map(({ suspect, census }, index) => ({
    seat: suspect?.seat,
    roles: byKind(suspect?.roles ?? []),
    census: { ...census, groups: census.groups.map(byKind) },
    flag: 1n << BigInt(COUNT_BITS * kinds.length + index),
    isSeatFirst: suspect !== undefined && order.indexOf(suspect.seat) < census.moment,
  }));
  const bySeat = groupBy(flagged, ({ seat }) => seat);
  const byMoment = groupBy(flagged, ({ census }) => census.moment);
  const flagsOf = (some: typeof flagged) => some.reduce((flags, { flag }) => flags | flag, 0n);

  function dealing(seat: number): Dealing {
    const own = bySeat.get(seat) ?? [];
    const flagsBy = (isSeatFirst: boolean) =>
      kinds.map((_, kind) => flagsOf(own.filter((clue) => clue.isSeatFirst === isSeatFirst && clue.roles[kind])));
    return {
      seat,
      options: byKind(optionsOf(seat)),
      raises: flagsBy(true),
      barredBy: flagsBy(false),
      lowers: flagsOf(own),
    };
  }

  function checksAt(moment: number): Step[] {
    const checks = byMoment.get(moment)?.map(({ seat, census, flag, isSeatFirst }): Check => {
      if (seat === undefined) return { census };
      return isSeatFirst ? { census, checks: flag } : { census, raises: flag };
    });
    return checks ? [{ checks }] : [];
  }

  const inCrowd = new Set(crowd);
  const steps = order.flatMap((seat, place) => [
    ...(isOpen(seat) && !inCrowd.has(seat) ? [dealing(seat)] : []),
    ...checksAt(place + 1),
  ]);
  const counts = kinds.map((kind) =>
    countIn(
      left,
      left.map((_, role) => kind.includes(role)),
    ),
  );
  return { kinds, counts, steps, crowd: { seats: crowd, options: byKind(options[crowd[0] ?? -1] ?? []) } };
}
