import { eventsBetween, explain, type Game, type Question } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';

export const english = createNarrator();
export const russian = createNarrator({ language: 'ru' });

/** An answer of `explain` in English, line by line. */
export const why = (game: Game, question?: Question | 'outcome') =>
  english.explanation(game, explain(game, question)).split('\n');

/** What the public channel is told between two states. */
export const publicNews = (before: Game | null, after: Game) =>
  eventsBetween(before, after).flatMap(({ to, event }) => (to === 'all' && event.type !== 'voted' ? [event] : []));

/** What a call throws. */
export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('The call was accepted.');
}
