// What a substitute must be told to take over a seat.
import type { GameEvent } from '../../effects/events';
import { must } from '../../model/collections';
import type { Game } from '../../model/game';
import type { Phase } from '../../model/play';
import { VOTE } from '../../model/ruleset';
import type { Narrating } from '../catalogue';
import { type Line, passage } from '../formats';
import { eventLines, tell } from '../story';
import { briefing } from './role-message';
import { entriesOf, viewOf } from './source';

/** What a seat was told in private, with the opening of each day or night in which it was told anything. */
function toldTo(player: string, game: Game, omit: readonly string[], { effects }: Narrating): GameEvent[] {
  const events = entriesOf(effects, null, game).flatMap(({ to, event }) => {
    if (to === 'host') return [];
    return (to === 'all' ? event.type === 'phase' : to.includes(player) && !omit.includes(event.type)) ? [event] : [];
  });
  const told = events.filter(({ type }, index) => type !== 'phase' || (events[index + 1]?.type ?? type) !== type);
  const openings = told.filter((event) => event.type === 'phase');
  const firstOf = ({ kind, number }: Phase) =>
    openings.find(({ phase }) => phase.kind === kind && phase.number === number);
  return told.filter((event) => event.type !== 'phase' || firstOf(event.phase) === event);
}

/** The seat's card, its choices that still stand, and all that it has learned in private. */
export function handoverLines(game: Game, player: string, omit: readonly string[], words: Narrating): Line[] {
  const { posts } = words.catalogue;
  const { events, choices } = viewOf(words.effects, game, player);
  const card = must(events.findLast((event) => event.type === 'dealt' || event.type === 'became'));
  const told = toldTo(player, game, omit, words).filter((event) => event.type !== 'dealt' || card.type !== 'dealt');
  const linesOf = (event: GameEvent, then: Narrating) =>
    event.type === 'phase' ? passage(then.phase(event.phase), true) : eventLines(event, then);
  return [
    ...passage(posts.yourRole(card.role, words), true),
    ...briefing(card, words),
    ...choices.filter(({ ability }) => ability !== VOTE).flatMap((choice) => passage(posts.noted(choice, words))),
    ...(told.length > 0 ? passage(posts.handover(null, words), true) : []),
    ...tell(told, words, linesOf),
  ];
}
