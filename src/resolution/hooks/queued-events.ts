// What effects say to others goes out in the order of its words. In the order of writing, it would show the writers' seats.
import stringify from 'safe-stable-stringify';
import { groupBy, sortBy } from '../../model/collections';
import type { Logged } from '../../model/log';
import type { GameState } from '../state/state';

const wordsOf = (entry: Logged) => stringify({ ...entry, cause: undefined });

function byWords<Item>(items: Item[], toWords: (item: Item) => string): [string, Item][] {
  return items.map((item): [string, Item] => [toWords(item), item]).sort(([a], [b]) => Number(a > b) - Number(a < b));
}

/** What one effect has said to one hearer stays together. */
export function sendQueued(state: GameState): void {
  const { agenda } = state;
  if (agenda.queuedEvents.length === 0) return;
  const batches = [...groupBy(agenda.queuedEvents.splice(0), ({ writer }) => writer).values()].flatMap((written) => [
    ...groupBy(
      written.map(({ entry }) => entry),
      ({ to }) => to?.[0],
    ).values(),
  ]);
  for (const [, batch] of byWords(batches, (entries) => entries.map(wordsOf).join()))
    for (const entry of batch) state.send(entry);
}

/** The number of like bulletins may not show either. */
export function postBulletins(state: GameState): void {
  const { bulletins } = state.agenda;
  if (bulletins.length === 0) return;
  const distinct = new Map(byWords(bulletins.splice(0), ({ seat, entry }) => `${seat}${wordsOf(entry)}`));
  for (const { seat, entry } of sortBy([...distinct.values()], (each) => each.seat))
    if (state.at(seat).alive) state.send(entry);
}
