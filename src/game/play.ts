// The transitions that play a game.
import { quote, RuleError } from '../model/errors';
import type { Game } from '../model/game';
import { isRecord } from '../model/json';
import { LIMITS } from '../model/limits';
import type { Action, Speech } from '../model/play';
import { parse } from '../model/schemas/common';
import { admit, requireOffer } from '../resolution/choices/admit';
import { notePresent } from '../resolution/choices/awaiting';
import { closeStage } from '../resolution/flow/close';
import * as host from '../resolution/flow/host';
import { submit, withdraw } from '../resolution/flow/submit';
import type { GameState } from '../resolution/state/state';
import { actionSchema, type Command, commandSchema, speechSchema, withdrawalSchema } from './command';
import { current, transition } from './open';
import { speak } from './speak';

/** Throws unless the game goes on, in the phase that a move was meant for if it names one. */
function requirePhase({ outcome, phase }: GameState, meant?: string): void {
  if (outcome) throw new RuleError('GAME_OVER', 'The game is over.');
  if (meant !== undefined && meant !== phase.id)
    throw new RuleError('STALE_PHASE', `That was meant for ${quote(meant)}, but it is now ${quote(phase.id)}.`);
}

function submitChecked(state: GameState, action: Action): boolean {
  const actor = state.player(action.actor);
  const offer = requireOffer(state, actor, action.ability);
  const isNew = submit(state, offer, Object.freeze(admit(state, actor, offer, action.targets, action.argument)));
  if (isNew) notePresent(state, actor.seat);
  return isNew;
}

const isId = (value: unknown) => typeof value === 'string' && value !== '' && value.length <= LIMITS.name;

/** The commonest kind of action, which is well-formed at a glance. Its schema would double the cost of the move. */
function isSimple(action: unknown): boolean {
  if (!isRecord(action) || !Array.isArray(action.targets) || action.targets.length !== 1) return false;
  const { actor, ability, targets, argument, phase } = action;
  return (
    isId(actor) && isId(ability) && isId(targets[0]) && argument === undefined && (phase === undefined || isId(phase))
  );
}

/**
 * Submits a night action, a day action or a vote, in place of the actor's earlier use of that ability.
 * No targets is a deliberate pass. With `phase`, a button that is pressed late is refused.
 *
 * @example
 * ```ts
 * import { createGame, resolveNight, submitAction } from 'mafia-engine';
 * import { classic } from 'mafia-engine/presets';
 *
 * const players = [{ id: 'ann', role: 'mafioso' } as const, 'bob', 'cat', 'dan', 'eve'];
 * let game = createGame({ preset: classic, players });
 * game = submitAction(game, { actor: 'ann', ability: 'shoot', targets: ['bob'], phase: 'night-1' });
 * game = resolveNight(game);
 * ```
 */
export function submitAction<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  action: Action<NoInfer<A>> & { readonly phase?: string },
): Game<R, A> {
  const checked = isSimple(action) ? action : parse(actionSchema, action, 'action');
  return transition(this, game, (state) => {
    requirePhase(state, checked.phase);
    return submitChecked(state, checked);
  });
}

/** Takes a choice or a vote back, so that its actor is awaited again. */
export function withdrawAction<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  action: Pick<Action<NoInfer<A>>, 'actor' | 'ability'> & { readonly phase?: string },
): Game<R, A> {
  return command(this, game, { type: 'withdraw', ...parse(withdrawalSchema, action, 'action') });
}

/**
 * Puts a player's words and claims into the log, so that a replay keeps the debate. The town hears him by day, while he
 * is in play or the stage calls on him, and it hears his `lastWords`. A `channel` hears him while it is open.
 * Under the options `whispers` and `wills`, he may also whisper `to` other players, or write in the channel `will`.
 *
 * @example
 * ```ts
 * import { createGame, resolveNight, say } from 'mafia-engine';
 * import { classic } from 'mafia-engine/presets';
 *
 * let game = resolveNight(createGame({ preset: classic, players: ['ann', 'bob', 'cat', 'dan', 'eve'] }));
 * const claims = [
 *   { player: 'ann', role: 'cop' },
 *   { player: 'bob', faction: 'mafia', ability: 'check', night: 1 },
 * ];
 * game = say(game, { actor: 'ann', text: 'Vote for Bob.', claims });
 * ```
 */
export function say<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  speech: Speech & { readonly phase?: string },
): Game<R, A> {
  return command(this, game, { type: 'say', ...parse(speechSchema, speech, 'speech') }, true);
}

function resolve(state: GameState, kind: 'night' | 'day'): void {
  requirePhase(state);
  if (state.phase.kind !== kind)
    throw new RuleError(
      'WRONG_PHASE',
      kind === 'day' ? 'It is night: call resolveNight.' : 'It is day: call resolveDay.',
    );
  closeStage(state);
}

/** Closes the night's current stage with whatever was submitted. */
export function resolveNight<R extends string, A extends string>(this: unknown, game: Game<R, A>): Game<R, A> {
  return transition(this, game, (state) => {
    resolve(state, 'night');
  });
}

/** Closes the day's current stage with whatever was submitted. */
export function resolveDay<R extends string, A extends string>(this: unknown, game: Game<R, A>): Game<R, A> {
  return transition(this, game, (state) => {
    resolve(state, 'day');
  });
}

function execute(state: GameState, command: Exclude<Command, { type: 'submit' | 'say' }>): void {
  switch (command.type) {
    case 'withdraw':
      return withdraw(state, state.player(command.actor), command.ability);
    case 'resolve':
      return closeStage(state);
    case 'settle-tie':
      return host.settleTie(state, command.player);
    case 'declare-verdict':
      return host.declareVerdict(state, command.jailed);
    case 'remove':
      return host.remove(state, command.player);
    case 'revive':
      return host.revive(state, command.player);
    case 'substitute':
      return host.substitute(state, command.player, command.person);
    case 'add-alias':
      return host.addAlias(state, command.player, command.alias);
    case 'change-role':
      return host.giveRole(state, command.player, command.role);
    case 'swap-roles':
      return host.swapRoles(state, ...command.players);
    case 'call-effect':
      return host.callEffect(state, command.effect, command.player);
    case 'end-game':
      return host.endGame(state, command.faction);
  }
}

/** Plays a command: one that a record holds, unless it `isNew`. */
export function command<Each extends Game>(self: unknown, game: Each, given: Command, isNew = false): Each {
  const checked = parse(commandSchema, given, 'command');
  return transition(self, game, (state) => {
    requirePhase(state, checked.phase);
    if (checked.type === 'submit') return submitChecked(state, checked);
    if (checked.type === 'say') speak(state, current(self, game), checked, !isNew);
    else execute(state, checked);
    return true;
  });
}

/** Any transition as a JSON command: a reducer for `useReducer`, a queue or a socket. */
export function applyCommand<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  given: Command<NoInfer<R>, NoInfer<A>>,
): Game<R, A> {
  return command(this, game, given, true);
}
