import * as v from 'valibot';
import type { Game } from '../../model/game';
import { fields, id, parse } from '../../model/schemas/common';
import { eventsFor } from '../read/log';
import type { Runtime } from '../runtime';
import { actionStory, attempts } from './actions';
import { Casebook } from './casebook';
import { abilityLeads, standingSilence } from './choices';
import type { Explanation, Question } from './facts';
import { departures, entryLead, stayLead } from './fates';
import { outcomeLeads } from './outcome';
import { grow, type Lead } from './tree';

const questionSchema = v.pipe(
  fields({ player: v.optional(id), ability: v.optional(id), phase: v.optional(id) }),
  v.check(({ player, ability }) => ability === undefined || player !== undefined, 'An ability needs its player.'),
);

/** Whether a player left or stayed, and what else befell him or was shown to him. */
function playerLeads(book: Casebook, player: string): Lead[] {
  const events = book.mentioning(player).flatMap((entry) => {
    const { event } = entry;
    const subject = event.type === 'investigated' ? event.actor : 'player' in event && event.player;
    return (subject === player && entryLead(book, entry)) || [];
  });
  if (book.wasOut(player)) return [{ fact: { type: 'absent', player } }, ...events];
  const stay = departures(book, player).length > 0 ? [] : [stayLead(book, player)];
  return [...stay, ...standingSilence(book, player, false), ...events];
}

/** Every outcome of a phase, and then every action that their reasons have not told of. */
function phaseLeads(book: Casebook): Lead[] {
  const outcomes = book.entries
    .flatMap((entry) => entryLead(book, entry) ?? [])
    .filter(({ fact }) => fact.type !== 'attack' && (fact.type !== 'checked' || fact.misled));
  const survivors = new Set(book.find('attacked').map(({ event }) => event.target));
  for (const { event } of book.find('eliminated')) survivors.delete(event.player);
  const decisions = [...book.find('verdict'), ...book.find('picked').filter(({ event }) => event.target === null)];
  return [
    ...outcomes,
    ...[...survivors].map((player) => stayLead(book, player)),
    ...decisions.map(({ event }) => ({ fact: event })),
    ...attempts(book).flatMap((each) => actionStory(book, each)),
  ];
}

function phaseOfLeaving(game: Game, player: string): string | undefined {
  let current: string | undefined;
  let left: string | undefined;
  for (const event of eventsFor(game, null)) {
    if (event.type === 'phase') current = event.phase.id;
    else if (event.type === 'eliminated' && event.player === player) left = current;
  }
  return left;
}

export function explain(runtime: Runtime, game: Game, question: Question | 'outcome' = {}): Explanation[] {
  const table = runtime.read(game);
  if (question === 'outcome') return grow(outcomeLeads(new Casebook(table)));
  const { player, ability, phase } = parse(questionSchema, question, 'question');
  const isOut = player !== undefined && ability === undefined && !table.sitter(player).alive;
  const book = new Casebook(table, phase ?? (isOut ? phaseOfLeaving(game, player) : undefined));
  if (player === undefined) return grow(phaseLeads(book));
  table.seatOf(player);
  return grow(ability === undefined ? playerLeads(book, player) : abilityLeads(book, player, ability));
}
