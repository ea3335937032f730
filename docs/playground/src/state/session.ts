import { applyCommand, type Command, isRuleError, type Replay, replay, type RuleError, undo } from 'mafia-engine';
import type { Language } from '../language/languages';
import { type Plan, setupOf } from './plan';

/** All that is stored of a game. */
export interface Save {
  readonly plan: Plan;
  readonly seed: string;
  /** The commands, grouped by the press of a button that sent them, which is what one undo takes back. */
  readonly steps: readonly (readonly Command[])[];
}

export interface Session extends Replay {
  readonly save: Save;
  /** Why the last step was refused. */
  readonly refusal?: RuleError;
}

export type Move =
  | { readonly type: 'play'; readonly commands: readonly Command[] }
  | { readonly type: 'undo' }
  | { readonly type: 'open'; readonly save: Save; readonly language: Language };

export function openSession(save: Save, language: Language): Session {
  const record = { setup: { ...setupOf(save.plan, language), seed: save.seed }, commands: save.steps.flat() };
  return { save, record, game: replay(record) };
}

function play({ save, record, game }: Session, commands: readonly Command[]): Session {
  try {
    return {
      game: commands.reduce((before, command) => applyCommand(before, command), game),
      record: { ...record, commands: [...record.commands, ...commands] },
      save: { ...save, steps: [...save.steps, commands] },
    };
  } catch (error) {
    if (!isRuleError(error)) throw error;
    return { save, record, game, refusal: error };
  }
}

function takeBack({ save, record }: Session): Session {
  return { ...undo(record, save.steps.at(-1)?.length ?? 0), save: { ...save, steps: save.steps.slice(0, -1) } };
}

export function reduce(session: Session, move: Move): Session {
  switch (move.type) {
    case 'play':
      return play(session, move.commands);
    case 'undo':
      return takeBack(session);
    case 'open':
      return openSession(move.save, move.language);
  }
}
