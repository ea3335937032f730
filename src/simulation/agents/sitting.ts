// One agent's turn to speak or to act, with its retries.
import type { Command } from '../../game/command';
import type { Engine } from '../../game/engine';
import type { View } from '../../knowledge/view';
import { isRuleError, quote, RuleError } from '../../model/errors';
import type { Game } from '../../model/game';
import { NONE } from '../../model/json';
import { type Agent, openActions, type Signal } from './agent';
import { commandsIn, type PlayerCommand } from './moves';
import { ABORTED, newController, unlessAborted } from './wait';

/** An answer that was refused, or that did not come in time. */
export interface Fault {
  readonly phase: string;
  readonly error: RuleError;
}

/** How agents are asked. */
export interface Asking {
  readonly engine: Engine;
  readonly attempts: number;
  readonly deadline?: (() => Signal) | undefined;
}

/** The game after a command, or why the command is refused. A faulty effect is no fault of a player's, and throws. */
export function tried(engine: Engine, game: Game, command: Command): Game | RuleError {
  try {
    return engine.applyCommand(game, command);
  } catch (thrown) {
    if (!isRuleError(thrown) || thrown.code.startsWith('EFFECT_')) throw thrown;
    return thrown;
  }
}

/** One agent's turn. It is played on a game of its own, so that several can go on at once. The host then takes over its commands. */
export class Sitting {
  readonly commands: PlayerCommand[] = [];
  readonly faults: Fault[] = [];
  /** What the agent threw, unless that was a refusal. */
  error: unknown;
  readonly done: Promise<unknown>;
  private view: View;
  private readonly phase: string;
  private readonly controller = newController();

  constructor(
    private game: Game,
    private readonly player: string,
    private readonly agent: Agent,
    private readonly question: keyof Agent,
    private readonly asking: Asking,
  ) {
    this.phase = game.phase.id;
    this.view = this.look();
    this.done = question === 'act' ? this.act() : this.ask();
    // The host may never come to wait for it.
    this.done.catch(() => undefined);
  }

  /** Tells the agent that nobody waits any more. */
  abort(reason?: unknown): void {
    this.controller.abort(reason);
  }

  get hasOpenActions(): boolean {
    return openActions(this.view).length > 0;
  }

  private get isOver(): boolean {
    return this.game.phase.id !== this.phase || this.controller.signal.aborted || this.error !== undefined;
  }

  private look(): View {
    const view = this.asking.engine.viewFor(this.game, this.player);
    // Whatever is made from the view, such as a prompt and its tools, then offers nothing that would be refused.
    return this.question === 'speak' ? Object.freeze({ ...view, actions: NONE }) : view;
  }

  /** What he leaves unanswered is passed, and what may not be passed is left to the lot. */
  private async act(): Promise<void> {
    while (!this.isOver && this.hasOpenActions && (await this.ask()));
    const { player: actor, phase } = this;
    const open = openActions(this.view).filter(({ compulsory }) => !compulsory);
    this.take(open.map(({ ability }) => ({ type: 'submit', actor, ability, targets: [], phase })));
  }

  /** Asks until an answer stands, and says whether it had a move. */
  private async ask(): Promise<boolean> {
    const { attempts, deadline } = this.asking;
    const { player, phase, question } = this;
    const signals = [this.controller.signal, ...(deadline ? [deadline()] : [])];
    let error: RuleError | undefined;
    for (let attempt = 0; attempt < attempts; attempt++) {
      const { view } = this;
      const before = openActions(view).length;
      // What he did before his fault may have been all that he had to do.
      if (question === 'act' && before === 0) return true;
      const retry = error && { error };
      const answer = await unlessAborted(signals, (signal) => this.agent[question]?.(view, { ...retry, signal }))
        .then((given) => (given === ABORTED ? given : commandsIn(given, player, phase)))
        .catch((thrown: unknown) => this.caught(thrown));
      if (this.isOver) return false;
      if (answer === ABORTED) {
        const message = `The agent of ${quote(player)} failed. No answer came in time.`;
        this.faults.push({ phase, error: new RuleError('INVALID_INPUT', message, { player }) });
        return false;
      }
      if (Array.isArray(answer) && answer.length === 0) return false;
      error = Array.isArray(answer) ? (this.take(answer) ?? this.whyIdle(before)) : answer;
      if (!error) return true;
      this.faults.push({ phase, error });
    }
    return false;
  }

  /** A refusal, as by `readToolCall`, is the player's fault. Anything else, such as a provider's 429, is not. */
  private caught(thrown: unknown): RuleError | undefined {
    if (isRuleError(thrown)) return thrown;
    this.error = thrown ?? new Error(`The agent of ${quote(this.player)} failed.`);
    return undefined;
  }

  /** Plays commands up to the first that is refused, or that ends the stage. */
  private take(commands: readonly PlayerCommand[]): RuleError | undefined {
    for (const command of commands) {
      if (this.isOver) break;
      if (this.question === 'speak' && command.type !== 'say')
        return new RuleError('WRONG_PHASE', 'This is the time to speak. You will be asked to act afterwards.');
      const next = tried(this.asking.engine, this.game, command);
      if (isRuleError(next)) return next;
      this.game = next;
      this.view = this.look();
      this.commands.push(command);
    }
    return undefined;
  }

  /** An agent who only talks, or repeats himself, would be asked to act for ever. */
  private whyIdle(before: number): RuleError | undefined {
    if (this.question === 'speak' || this.isOver) return undefined;
    const open = openActions(this.view).map(({ ability }) => quote(ability));
    if (open.length < before) return undefined;
    const message = `That answered nothing new. Still to be answered: ${open.join(', ')}. No targets is a pass.`;
    return new RuleError('INVALID_INPUT', message);
  }
}
