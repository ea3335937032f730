import { at } from '../../model/collections';
import type { Action } from '../../model/game';
import { frozenCopy } from '../../model/json';
import type { Table } from '../table/table';
import type { Offer } from './offer';
import { hasChosen, place } from './pending';

/** Whether the game waits for this ability. An instant one is answered by its use, which takes it off the menu. */
function isExpected({ power }: Offer): boolean {
  return !power.ability.optional;
}

export function isAwaited(table: Table, seat: number): boolean {
  const { id } = at(table.sitters, seat);
  return table.menus.of(seat).some((offer) => isExpected(offer) && !hasChosen(table, id, offer.power.id));
}

/** Counts a missed turn for each player who was awaited and gave no answer at all. */
export function countMissed(table: Table, answers: readonly Action[]): void {
  const { menus } = table;
  let next = 0;
  for (const { id, seat } of table.sitters) {
    const first = next;
    while (next < answers.length && answers[next]?.actor === id) next++;
    if (next === first && menus.of(seat).some(isExpected)) table.setMissed(seat, at(table.missed, seat) + 1);
  }
}

/** Draws targets for each compulsory ability that its holder left unanswered. */
export function forceCompulsory(table: Table): void {
  if (!table.book.hasCompulsory) return;
  const { menus } = table;
  for (const { id: actor, seat } of table.sitters) {
    for (const offer of menus.of(seat)) {
      const { power } = offer;
      if (!power.ability.compulsory || hasChosen(table, actor, power.id)) continue;
      const { legal } = offer;
      const drawn = table.lots(JSON.stringify(['compulsory', actor, power.id])).shuffled(legal.candidates);
      place(table, frozenCopy({ actor, ability: power.id, targets: drawn.slice(0, legal.count) }));
    }
  }
}
