// The picks of a role list, in which a role is a number and a lineup is a count for each.
import { must } from './collections';
import { EMPTY } from './json';

/** So many copies of one role. */
export interface Card {
  readonly role: number;
  readonly count: number;
  readonly isUnique: boolean;
}

/** One thing that a pick may come up with, as in `Pickable`. */
export interface Option {
  readonly weight: number;
  readonly cards: readonly Card[];
  readonly byCount: readonly (readonly Card[])[] | undefined;
}

export interface Pick {
  readonly times: number;
  readonly options: readonly Option[];
}

export const canAdd = (counts: readonly number[], cards: readonly Card[]) =>
  cards.every(({ role, isUnique }) => !isUnique || counts[role] === 0);

/** Adds cards to the counts, unless a unique one is there already. */
export function addCards(counts: number[], cards: readonly Card[]): boolean {
  if (!canAdd(counts, cards)) return false;
  for (const { role, count } of cards) counts[role] = must(counts[role]) + count;
  return true;
}

/** Adds all that an option gives when it is picked so many times, and says whether it can be. */
export function take(counts: number[], { cards, byCount }: Option, times: number): boolean {
  for (let left = times; left > 0; left--) if (!addCards(counts, cards)) return false;
  const more = byCount ? byCount[times] : EMPTY;
  return more !== undefined && addCards(counts, more);
}

/** The most that the cards of some picks can be worth, if none is unique. It is `-Infinity` if the picks cannot be made. */
export function mostOf(picks: readonly Pick[], worthOf: (card: Card) => number): number {
  const worth = (cards: readonly Card[] | undefined) => cards?.reduce((sum, card) => sum + worthOf(card), 0);
  let total = 0;
  for (const { times, options } of picks) {
    // By the number of picks that the options so far have taken.
    const best = [0, ...new Array<number>(times).fill(-Infinity)];
    for (const { cards, byCount } of options) {
      const gain = (count: number) => count * must(worth(cards)) + (byCount ? (worth(byCount[count]) ?? -Infinity) : 0);
      for (let used = times; used >= 0; used--) {
        let most = -Infinity;
        for (let count = 0; count <= used; count++) most = Math.max(most, must(best[used - count]) + gain(count));
        best[used] = most;
      }
    }
    total += must(best[times]);
  }
  return total;
}
