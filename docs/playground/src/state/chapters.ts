import { applyCommand, type Command, type Game, type GameRecord, type Phase, replay } from 'mafia-engine';

/** A command of the record, and what it did. */
export interface Move {
  readonly index: number;
  readonly command: Command;
  readonly before: Game;
  readonly after: Game;
}

/** A stage that was held, or is being held. */
export interface Sitting {
  /** Its last state: just before it was closed, or the present one. */
  readonly game: Game;
  readonly moves: readonly Move[];
  /** The last of its moves, once it is closed. */
  readonly closing?: Move;
}

/** One night or one day, with all its stages. */
export interface Chapter {
  readonly phase: Phase;
  readonly first: Game;
  /** The state that ended it, or the present one if it is still open. */
  readonly last: Game;
  readonly sittings: readonly Sitting[];
  /** The stage being held, while it is open. */
  readonly open: Sitting | undefined;
}

function sittingsOf({ setup, commands }: GameRecord): Sitting[] {
  const closed: Sitting[] = [];
  let game = replay({ setup, commands: [] });
  let moves: Move[] = [];
  for (const [index, command] of commands.entries()) {
    const move = { index, command, before: game, after: applyCommand(game, command) };
    moves.push(move);
    game = move.after;
    if (game.phase.id === move.before.phase.id) continue;
    closed.push({ game: move.before, moves, closing: move });
    moves = [];
  }
  return game.outcome ? closed : [...closed, { game, moves }];
}

/** A record's nights and days, oldest first. */
export function chaptersOf(record: GameRecord): Chapter[] {
  const chapters = new Map<string, Chapter>();
  for (const sitting of sittingsOf(record)) {
    const { game, moves, closing } = sitting;
    const id = `${game.phase.kind}-${game.phase.number}`;
    const { first = moves[0]?.before ?? game, sittings = [] } = chapters.get(id) ?? {};
    chapters.set(id, {
      phase: { ...game.phase, id },
      first,
      last: closing?.after ?? game,
      sittings: [...sittings, sitting],
      open: closing ? undefined : sitting,
    });
  }
  return [...chapters.values()];
}
