// The host's steps into the past: undoing, redoing and amending.
import { amend, type Command, eventsBetween, undo } from 'mafia-engine';
import { attempt, inStageOf, isLate } from './attempts';
import type { Move } from './chapters';
import { withErrata } from './errata';
import { setAside } from './play';
import { withCommands } from './save';
import type { Change, Session } from './session';

/** Undoes with the `past`, or redoes with the `future`. Either leaves its opposite on the other. */
export function travel({ save, record: played }: Session, to: 'past' | 'future'): Change {
  const edit = save[to].at(-1);
  if (!edit) return { save };
  const { record, game, retracted } = undo(played, save.commands.length - edit.keep);
  const { game: reached, refusals } = attempt(game, edit.add);
  if (refusals[0]) return { save, refusal: refusals[0] };
  const from = to === 'past' ? 'future' : 'past';
  const opposite = { keep: edit.keep, add: save.commands.slice(edit.keep) };
  const commands = [...record.commands, ...edit.add];
  const moved = { ...save, commands, [to]: save[to].slice(0, -1), [from]: [...save[from], opposite] };
  return { save: withErrata(withErrata(moved, { retracted }), { untold: eventsBetween(game, reached) }) };
}

/** Puts commands in the place of a past move, and keeps every later move that still fits. */
function rewrite({ save, record: played }: Session, { index, before }: Move, commands: readonly Command[]): Change {
  const { kept, refusals } = attempt(before, commands);
  const refusal = refusals.find((each) => !isLate(each));
  if (refusal) return { save, refusal };
  const { record, skipped = [], retracted, untold } = amend(played, index, kept, { skip: true });
  const late = skipped.filter(isLate).map(({ command }) => command);
  const amended = setAside(withCommands(save, record.commands), late);
  return { save: withErrata(amended, { retracted, untold }), dropped: skipped };
}

/** Replaces a past move or, with `null`, strikes it out. */
export const replaceMove = (session: Session, move: Move, command: Command | null) =>
  rewrite(session, move, command ? [inStageOf(move.before, command)] : []);

/** Adds a command to a closed stage, just before the move that closed it. */
export const insertBefore = (session: Session, closing: Move, command: Command) =>
  rewrite(session, closing, [inStageOf(closing.before, command), closing.command]);
