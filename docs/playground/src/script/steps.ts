// The host's steps through the script.
import {
  type Call,
  type Command,
  type Delivery,
  eventsBetween,
  type Game,
  type GameEvent,
  scriptFor,
} from 'mafia-engine';
import { attempt } from '../state/attempts';
import { isNews, less } from '../state/errata';
import type { Session } from '../state/session';
import type { Offer } from '../table/menu';
import { asksOf, isAnswered } from './questions';

/** Whether the table's eyes are shut. A stage for named players, such as a last shot, comes after the news. */
export const isScripted = ({ phase, stages }: Game) => phase.kind === 'night' && !stages[0]?.actors;

/** The call that the host has reached. It is never past one that lacks an answer, so Undo takes him back. */
export function placeIn({ game, save }: Session, calls: readonly Call[], offers: readonly Offer[]): number {
  const reached = save.call?.phase === game.phase.id ? save.call.index : 0;
  const open = calls.findIndex((call) => !asksOf(call, offers).every((ask) => isAnswered(ask, offers)));
  return Math.max(0, Math.min(reached, open < 0 ? calls.length - 1 : open));
}

/** Closes this stage, and each that follows it with nobody to call. */
export function closing(game: Game): Command[] {
  const command: Command = { type: 'resolve', phase: game.phase.id };
  const { game: next, kept } = attempt(game, [command]);
  const isEmpty = kept.length > 0 && isScripted(next) && next.step > game.step && scriptFor(next).length === 0;
  return [command, ...(isEmpty ? closing(next) : [])];
}

/** What everybody is to hear as a later stage of the night opens, such as a death that comes at dusk. */
export function announcedIn({ chapters }: Session): GameEvent[] {
  const last = chapters.at(-1)?.sittings.at(-2)?.closing;
  const news = last ? eventsBetween(last.before, last.after).filter(isNews) : [];
  return news.filter(({ to }) => to === 'all').map(({ event }) => event);
}

/** What a call's players learn before they choose, such as the witch's victim, and after; each in seat order. */
export function newsOf(game: Game, { players, shows: all }: Call): { before: Delivery[]; after: Delivery[] } {
  const placeOf = ({ to }: Delivery) => players.findIndex((id) => to.includes(id));
  const shows = all.toSorted((one, other) => placeOf(one) - placeOf(other));
  const told = eventsBetween(null, game);
  const after = less(shows, told.slice(told.findLastIndex(({ event }) => event.type === 'phase')));
  return { before: less(shows, after), after };
}
