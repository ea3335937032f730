import type { GameEvent } from '../model/events';
import type { Catalogue, Passage } from './catalogue';
import { type Line, passage } from './formats';
import type { Words } from './words';

/** The events that open a paragraph. */
const HEADINGS = new Set<GameEvent['type']>(['phase', 'summary', 'ended']);

export function eventLines(event: GameEvent, { events }: Catalogue, words: Words): Line[] {
  return passage((events[event.type] as Passage<GameEvent>)(event, words), HEADINGS.has(event.type));
}

/** The places of the summaries that no death follows before the game moves on. A hunter's victim comes after that. */
function quietMornings(events: readonly GameEvent[]): Set<number> {
  const quiet = new Set<number>();
  let morning = -1;
  for (const [index, event] of events.entries()) {
    if (event.type === 'summary') quiet.add((morning = index));
    else if (event.type === 'phase') morning = -1;
    else if (event.type === 'eliminated' && event.status === 'dead') quiet.delete(morning);
  }
  return quiet;
}

export function storyLines(events: readonly GameEvent[], catalogue: Catalogue, words: Words): Line[] {
  const quiet = quietMornings(events);
  return events.flatMap((event, index) => [
    ...eventLines(event, catalogue, words),
    ...(quiet.has(index) ? [{ text: catalogue.terms.nobodyDied() }] : []),
  ]);
}
