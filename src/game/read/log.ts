import { RuleError } from '../../model/errors';
import type { Cause, Entry, GameEvent } from '../../model/events';
import type { Game } from '../../model/game';
import { assertGame } from '../runtime';

/** An event with whom to send it to. */
export interface Delivery {
  readonly event: GameEvent;
  /** `all` is the public channel; otherwise the players to tell in private. */
  readonly to: 'all' | readonly string[];
  /** For the host's eyes only. */
  readonly cause: Cause;
}

/** The lists that make up a game's log, oldest first. */
export function chunksOf({ history, log }: Game): (readonly Entry[])[] {
  return [...history.map(({ entries }) => entries), log];
}

function lengthOf(game: Game): number {
  return chunksOf(game).reduce((sum, { length }) => sum + length, 0);
}

export function eventsBetween(before: Game | null, after: Game): Delivery[] {
  assertGame(after);
  if (before !== null) assertGame(before);
  let skip = before ? lengthOf(before) : 0;
  const deliveries: Delivery[] = [];
  for (const chunk of chunksOf(after)) {
    for (let index = Math.max(skip, 0); index < chunk.length; index++) {
      const entry = chunk[index];
      if (entry && entry.to !== 'host') deliveries.push(entry);
    }
    skip -= chunk.length;
  }
  if (before && (skip > 0 || before.seed !== after.seed)) {
    throw new RuleError('INVALID_INPUT', 'The second state must be a later state of the same game as the first.');
  }
  return deliveries;
}

/** The events addressed to a player, or with `null` the public ones, oldest first. */
export function eventsFor(game: Game, viewer: string | null): GameEvent[] {
  const events: GameEvent[] = [];
  for (const chunk of chunksOf(game)) {
    for (const entry of [...chunk]) {
      if (entry.to === 'host') continue;
      if (entry.to === 'all' || (viewer !== null && entry.to.includes(viewer))) events.push(entry.event);
    }
  }
  return events;
}
