// The open seats and clues of a puzzle, laid out as the steps of a walk.
import { addTo, groupBy, highest, must } from '../../model/collections';
import { type Clue, countIn, type Dealt, type Group, type Puzzle } from './clue';
import { Kinds } from './kinds';
import { isThreshold, leavesOf, type Logic } from './logic';
import type { Narrowed, OpenCensus } from './narrow';
import { type Check, COUNT_BITS, type Step } from './walk';

export interface Plan {
  /** The roles that are left. A walk deals their kinds as if those were roles. */
  readonly kinds: Kinds<OpenCensus>;
  readonly counts: readonly number[];
  readonly steps: readonly Step[];
  /** The most numerous of the living of whom the same is known. They share what the walk leaves, so need no steps. */
  readonly crowd: { readonly seats: readonly number[]; readonly options: Group };
}

/** Gives each clue bits of a key in which to count the seats that bear it out, from its first step until its last. */
class Counters {
  /** By seat, what each role adds to a key. */
  readonly adds = new Map<number, { roles: Group; unit: bigint }[]>();
  readonly afterSeat = new Map<number, Check[]>();
  readonly atMoment = new Map<number, Check[]>();
  readonly #order: readonly number[];
  /** The lowest bit that is free. */
  #free: bigint;

  constructor(order: readonly number[], kinds: number) {
    this.#order = order;
    this.#free = 1n << BigInt(COUNT_BITS * kinds);
  }

  add({ seats, census }: Clue<OpenCensus>): void {
    const first = this.#free;
    const flag = this.#take(census ? 1 : 0);
    const holds = this.#count(seats);
    const others = ~(this.#free - first);
    const last = Math.max(-1, ...leavesOf(seats).map(({ seat }) => this.#order.indexOf(seat)));
    const passes = (left: readonly number[]) => census?.holds(census.groups.map((group) => countIn(left, group)));
    if (census && last < census.moment) {
      addTo(this.atMoment, census.moment, (key, left) => (holds(key) || passes(left) ? key & others : undefined));
      return;
    }
    // The census comes before the last seat, so a flag remembers that it failed.
    if (census) addTo(this.atMoment, census.moment, (key, left) => (passes(left) ? key : key | flag));
    const isExcused = (key: bigint) => census !== undefined && (key & flag) === 0n;
    addTo(this.afterSeat, must(this.#order[last]), (key) => (isExcused(key) || holds(key) ? key & others : undefined));
  }

  /** The lowest of enough new bits to count up to a number. */
  #take(most: number): bigint {
    const unit = this.#free;
    this.#free <<= BigInt(32 - Math.clz32(most));
    return unit;
  }

  #count(logic: Logic<Dealt>): (key: bigint) => boolean {
    if (typeof logic === 'boolean') return () => logic;
    const { atLeast, of } = isThreshold(logic) ? logic : { atLeast: 1, of: [logic] };
    const unit = this.#take(of.length);
    const own = this.#free - unit;
    const inner: ((key: bigint) => boolean)[] = [];
    for (const part of of)
      if (isThreshold(part)) inner.push(this.#count(part));
      else addTo(this.adds, part.seat, { roles: part.roles, unit });
    return (key) => (key & own) >= unit * BigInt(atLeast - inner.filter((holds) => holds(key)).length);
  }
}

export function planOf({ order, now }: Puzzle, { options, placed, left, clues }: Narrowed): Plan {
  const isOpen = (seat: number) => placed[seat] === undefined;
  const optionsOf = (seat: number) => must(options[seat]);
  const roles = left.flatMap((count, role) => (count > 0 ? role : []));
  const kinds = new Kinds(roles, clues, order.filter(isOpen).map(optionsOf));
  const counts = kinds.counts(left);
  const counters = new Counters(order, counts.length);
  for (const clue of kinds.clues) counters.add(clue);

  const plain = order.slice(now).filter((seat) => isOpen(seat) && !counters.adds.has(seat));
  const alike = [...groupBy(plain, (seat) => optionsOf(seat).join()).values()];
  const [crowd = []] = highest(alike, ({ length }) => length);
  const inCrowd = new Set(crowd);

  function dealing(seat: number): Step[] {
    if (!isOpen(seat) || inCrowd.has(seat)) return [];
    const own = counters.adds.get(seat) ?? [];
    const adds = counts.map((_, kind) => own.reduce((bits, each) => (each.roles[kind] ? bits + each.unit : bits), 0n));
    return [
      { deals: { seat, options: kinds.group(optionsOf(seat)), adds }, checks: counters.afterSeat.get(seat) ?? [] },
    ];
  }

  function censusesAt(moment: number): Step[] {
    const checks = counters.atMoment.get(moment);
    return checks ? [{ checks }] : [];
  }

  const steps = order.flatMap((seat, place) => [...dealing(seat), ...censusesAt(place + 1)]);
  return { kinds, counts, steps, crowd: { seats: crowd, options: kinds.group(options[crowd[0] ?? -1] ?? []) } };
}
