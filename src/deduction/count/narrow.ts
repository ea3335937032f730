// What follows from the clues with no search. It most often leaves few seats open, and few roles to tell apart.
import { must } from '../../model/collections';
import { type Census, type Clue, countIn, type Dealt, type Group, type Puzzle } from './clue';
import { conjuncts, isThreshold, replaced } from './logic';

/** A census in terms of the cards that are not yet placed. */
export type OpenCensus = Omit<Census, 'holds'> & { readonly holds: (left: readonly number[]) => boolean };

export interface Narrowed {
  /** By seat, the roles that it may have been dealt. */
  readonly options: readonly Group[];
  /** By seat, its role if it can have only one. */
  readonly placed: readonly (number | undefined)[];
  /** The cards that are left for the other seats. */
  readonly left: readonly number[];
  readonly clues: readonly Clue<OpenCensus>[];
}

class Narrowing {
  readonly options: boolean[][];
  readonly placed: (number | undefined)[] = [];
  readonly left: number[];
  isVoid = false;
  hasChanged = false;

  constructor(readonly puzzle: Puzzle) {
    this.left = [...puzzle.counts];
    this.options = puzzle.order.map(() => puzzle.counts.map((count) => count > 0));
  }

  ruleOut(seat: number, roles: Group, where = true): void {
    const options = must(this.options[seat]);
    roles.forEach((isAmong, role) => {
      if (isAmong !== where || !options[role]) return;
      options[role] = false;
      this.hasChanged = true;
    });
    this.isVoid ||= !options.includes(true);
  }

  /** Gives each seat its role if only one is left to it. */
  place(): void {
    const spent = this.left.map((count) => count === 0);
    this.options.forEach((options, seat) => {
      if (this.placed[seat] !== undefined) return;
      this.ruleOut(seat, spent);
      const role = options.indexOf(true);
      if (role < 0 || role !== options.lastIndexOf(true)) return;
      this.placed[seat] = role;
      this.left[role] = must(this.left[role]) - 1;
      spent[role] = this.left[role] === 0;
      this.hasChanged = true;
    });
  }

  ofTheRest(census: Census): OpenCensus {
    const living = this.left.map(() => 0);
    for (const seat of this.puzzle.order.slice(census.moment)) {
      const role = this.placed[seat];
      if (role !== undefined) living[role] = must(living[role]) + 1;
    }
    const known = census.groups.map((group) => countIn(living, group));
    const dealt = census.groups.map((group) => countIn(this.puzzle.counts, group));
    const withKnown = (left: readonly number[]) => left.map((count, index) => count + must(known[index]));
    return { ...census, holds: (left) => census.holds(withKnown(left), dealt) };
  }

  /** Draws what follows from a clue, and returns what is still open of it. */
  apply({ seats, census }: Clue): Clue[] {
    const open = replaced(seats, (dealt) => this.#judge(dealt));
    if (open === true) return [];
    const verdict = census ? this.#verdictOn(this.ofTheRest(census), !open) : false;
    if (verdict !== false) return verdict ? [] : [{ seats: open, census }];
    this.isVoid ||= !open;
    return (open ? conjuncts(open) : []).flatMap((part) => {
      if (isThreshold(part)) return { seats: part };
      this.ruleOut(part.seat, part.roles, false);
      return [];
    });
  }

  #judge(dealt: Dealt): boolean | Dealt {
    const fits = dealt.roles.filter((_, role) => this.options[dealt.seat]?.[role]);
    return fits.includes(true) && (!fits.includes(false) || dealt);
  }

  /** Whether a census holds, if that does not depend on the seats that are open. */
  #verdictOn({ moment, groups, holds, needs }: OpenCensus, mustHold: boolean): boolean | undefined {
    const all = groups.map((group) => countIn(this.left, group));
    const gone = this.puzzle.order.slice(0, moment).filter((seat) => this.placed[seat] === undefined);
    if (gone.length === 0 || all.every((count) => count === 0)) return holds(all);
    if (needs === undefined) return undefined;
    if (holds([0]) === holds(all)) return holds(all);
    // If none of them can be spared, none had left.
    if (!mustHold || holds([must(all[0]) - 1])) return undefined;
    for (const seat of gone) this.ruleOut(seat, must(groups[0]));
    return true;
  }
}

/** `undefined` if no deal fits. */
export function narrow(puzzle: Puzzle): Narrowed | undefined {
  const state = new Narrowing(puzzle);
  let clues = puzzle.clues.flatMap((clue) => (clue.census ? clue : state.apply(clue)));
  state.hasChanged = true;
  while (state.hasChanged && !state.isVoid) {
    state.hasChanged = false;
    state.place();
    clues = clues.flatMap((clue) => state.apply(clue));
  }
  if (state.isVoid) return undefined;
  const { options, placed, left } = state;
  const open = clues.map(({ seats, census }) => ({ seats, census: census && state.ofTheRest(census) }));
  return { options, placed, left, clues: open };
}
