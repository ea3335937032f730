// The whole of a finished game, secrets included, in the order of its log.
import { isVoting } from '../../effects/support/votes';
import type { Fact } from '../../game/explain/facts';
import type { Entry } from '../../game/read/log';
import { must } from '../../model/collections';
import type { Reason } from '../../model/reasons';
import type { Narrating } from '../catalogue';
import { stated } from '../explanation';
import { type Line, passage } from '../formats';
import { abilityOf } from '../phrases';
import { eventLines, tell, wordsBefore } from '../story';

/** What the cast says already, and what a reason or a whisper itself says better. */
const LEFT_OUT = new Set<string>(['dealt', 'allies', 'grouped', 'whispered', 'lapsed', 'spent']);

/** A reason as a fact, unless other lines tell of it. */
function factOf(reason: Reason, words: Narrating): Fact | undefined {
  if (reason.type === 'passed') return { ...reason, type: 'idle', why: 'passed' };
  if (reason.type === 'goal' || (reason.type === 'picked' && (reason.how === 'lot' || reason.target === null)))
    return reason;
  if (reason.type === 'attempted') {
    const { picks, targets = picks, stopped = 'done', looped = false } = reason;
    const isTold = abilityOf(reason.ability, reason.role, words)?.public && stopped === 'done';
    return isTold ? undefined : { ...reason, type: 'action', targets, looped, result: stopped };
  }
  if (reason.type !== 'attacked') return undefined;
  const { target, victim = target, pierces = false, result } = reason;
  return result === 'killed' && victim === target ? undefined : { ...reason, type: 'attack', victim, pierces };
}

function entryLines(entry: Entry, words: Narrating): Line[] {
  const { posts } = words.catalogue;
  const items = (lines: readonly Line[]) => lines.map(({ text }) => ({ text, depth: 1 }));
  const fact = (each: Fact | undefined) => items(each ? [{ text: stated(each, words) }] : []);
  if (entry.to === 'host') return fact(factOf(entry.event, words));
  const { to, event } = entry;
  if (LEFT_OUT.has(event.type)) return [];
  if (event.type === 'voted' || event.type === 'unvoted') return items(eventLines(event, words));
  // A speech says itself where it was made.
  if (to === 'all' || event.type === 'said') return eventLines(event, words);
  if (event.type === 'became') return fact(event);
  if (event.type === 'used') {
    const ability = abilityOf(event.ability, undefined, words);
    // A vote reads alike, whether or not the town saw it.
    if (ability && isVoting(ability))
      return items(eventLines({ ...event, openly: true }, { ...words, used: () => ability }));
    return items(passage((ability?.team ? posts.proposed : posts.chosen)(event, words)));
  }
  const text = eventLines(event, words)
    .map((line) => line.text)
    .join(' ');
  return text === '' ? [] : items(passage(posts.aside({ to, text }, words)));
}

/**
 * Leaves out each choice whose action follows before the morning. An action lacks its argument, so a choice with one
 * stays, and the action is left out instead if it went as chosen.
 */
function withoutEchoes(entries: readonly Entry[]): Entry[] {
  const actions = new Map<string, Reason & { type: 'attempted' }>();
  const echoes = new Set<Entry['event']>();
  const keyOf = ({ actor, ability }: { actor: string; ability: string }) => JSON.stringify([actor, ability]);
  for (const { event } of entries.toReversed()) {
    if (event.type === 'summary') actions.clear();
    if (event.type === 'attempted') actions.set(keyOf(event), event);
    if (event.type !== 'used') continue;
    const action = actions.get(keyOf(event));
    actions.delete(keyOf(event));
    if (!action || event.openly) continue;
    if (event.argument === undefined) echoes.add(event);
    else if (!action.stopped && !action.targets) echoes.add(action);
  }
  return entries.filter(({ event }) => !echoes.has(event));
}

export function chronicleLines(log: readonly Entry[], words: Narrating): Line[] {
  const entries = withoutEchoes(log);
  const events = entries.map(({ event }) => event);
  const entryOf = new Map(entries.map((entry) => [entry.event, entry]));
  const deal = events.slice(
    0,
    events.findIndex(({ type }) => type === 'phase'),
  );
  const cards = deal.filter((event) => event.type === 'dealt' || event.type === 'deceived');
  const cast = [...new Map(cards.map((card) => [card.player, card])).values()];
  return [
    ...passage(words.catalogue.posts.cast(cast, wordsBefore(events, words)), true),
    ...tell(events, words, (event, then) => entryLines(must(entryOf.get(event)), then)),
  ];
}
