import { at } from '../../model/collections';
import { BY_PLAYER } from '../../model/events';
import type { Action } from '../../model/game';
import { frozenCopy, NONE } from '../../model/json';
import { VOTE } from '../../model/ruleset';
import { revised } from '../table/players';
import type { Power } from '../table/rulebook';
import type { Table } from '../table/table';
import { usageOf } from './legality';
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

export function tracePasses(table: Table, answers: readonly Action[]): void {
  for (const { actor, ability, targets } of answers) {
    if (ability !== VOTE && targets.length === 0) table.trace({ type: 'passed', actor, ability }, BY_PLAYER);
  }
}

/** Makes a choice final. A use is spent whatever comes of it: a refund would tell the actor that he was blocked. */
export function spend(table: Table, { actor, ability, targets }: Action, power: Power): void {
  const openly = power.ability.public === true;
  const event = { type: 'used', actor, ability, targets, openly } as const;
  if (openly) table.announce(event, BY_PLAYER);
  else table.tell([actor], event, BY_PLAYER);
  if (!power.restricted) return;
  const sitter = table.sitter(actor);
  const { player } = sitter;
  const last = usageOf(sitter, power);
  const others = [...(player.usage ?? NONE)].filter((usage) => usage !== last);
  table.put(
    revised(player, {
      usage: [...others, { ability, count: (last?.count ?? 0) + 1, round: table.phase.number, targets }],
    }),
  );
}
