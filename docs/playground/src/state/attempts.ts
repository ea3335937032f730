import { applyCommand, type Command, type Game, isRuleError, type RuleError } from 'mafia-engine';

/** A command that the engine refused. */
export interface Refusal {
  readonly command: Command;
  readonly error: RuleError;
}

/** Plays those of the commands that fit. One that changes nothing is neither kept nor refused. */
export function attempt(from: Game, commands: readonly Command[]) {
  let game = from;
  const kept: Command[] = [];
  const refusals: Refusal[] = [];
  for (const command of commands) {
    try {
      const next = applyCommand(game, command);
      if (next !== game) kept.push(command);
      game = next;
    } catch (error) {
      if (!isRuleError(error)) throw error;
      refusals.push({ command, error });
    }
  }
  return { game, kept, refusals };
}

/** Whether a command was refused only because its stage is not being held. */
export const isLate = ({ error }: Refusal) => error.code === 'STALE_PHASE' || error.code === 'GAME_OVER';

export const inStageOf = (game: Game, command: Command): Command => ({ ...command, phase: game.phase.id });
