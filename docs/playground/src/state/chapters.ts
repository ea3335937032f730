import { applyCommand, createGame, type Game, type GameRecord, type Phase, type Standing, tally } from 'mafia-engine';

/** One night or one day, with all its stages. */
export interface Chapter {
  readonly phase: Phase;
  readonly first: Game;
  /** The state that ended it, or the present one if it is still open. */
  readonly last: Game;
  readonly isOpen: boolean;
  /** The last ballot that was closed with votes in it. */
  readonly ballot: readonly Standing[];
}

const begin = (game: Game): Chapter => ({ phase: game.phase, first: game, last: game, isOpen: true, ballot: [] });

/** A record's nights and days, oldest first. */
export function chaptersOf({ setup, commands }: GameRecord): { chapters: Chapter[]; latest: Chapter } {
  const closed: Chapter[] = [];
  let latest = begin(createGame(setup));
  for (const command of commands) {
    const before = latest.last;
    const last = applyCommand(before, command);
    const votes = last.phase.id === before.phase.id ? [] : tally(before);
    const isOpen = last.phase.kind === before.phase.kind && last.phase.number === before.phase.number;
    latest = { ...latest, last, isOpen, ballot: votes.length > 0 ? votes : latest.ballot };
    if (isOpen || last.outcome) continue;
    closed.push(latest);
    latest = begin(last);
  }
  return { chapters: [...closed, latest], latest };
}
