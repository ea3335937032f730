import stringify from 'safe-stable-stringify';
import type { Game } from '../../model/game';
import { type Delivery, eventsBetween } from './news';

/** How a corrected game differs from what the players have heard. */
export interface Errata {
  /** What was told and no longer holds, oldest first. */
  readonly retracted: readonly Delivery[];
  /** What holds now and has not been told, oldest first. */
  readonly untold: readonly Delivery[];
}

/** Each delivery with a key for each hearer. The same words in another stage, or said once more, are other news. */
function keyed(self: unknown, fork: Game, game: Game) {
  const repeats = new Map<string, number>();
  let stage = fork.phase.id;
  return eventsBetween.call(self, fork, game).map((delivery) => {
    const { to, event } = delivery;
    if (event.type === 'phase') stage = event.phase.id;
    const words = stringify([stage, event]);
    const keys = (to === 'all' ? [null] : to).map((hearer) => {
      const key = JSON.stringify(hearer) + words;
      const count = (repeats.get(key) ?? 0) + 1;
      repeats.set(key, count);
      return `${count}${key}`;
    });
    return { delivery, keys };
  });
}

function onlyIn(one: ReturnType<typeof keyed>, other: ReturnType<typeof keyed>): Delivery[] {
  const heard = new Set(other.flatMap(({ keys }) => keys));
  return one.flatMap(({ delivery: { to, event }, keys }): Delivery[] => {
    const isMissing = keys.map((key) => !heard.has(key));
    if (!isMissing.includes(true)) return [];
    return [{ to: to === 'all' ? to : to.filter((_, index) => isMissing[index]), event }];
  });
}

/** Both games were played on from the `fork`, before which they differ in nothing. */
export function errata(self: unknown, fork: Game, played: Game, corrected: Game): Errata {
  const [told, right] = [keyed(self, fork, played), keyed(self, fork, corrected)];
  return { retracted: onlyIn(told, right), untold: onlyIn(right, told) };
}
