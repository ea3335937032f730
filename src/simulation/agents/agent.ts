import type { View } from '../../knowledge/view';
import type { RuleError } from '../../model/errors';
import { hasLastWords } from '../../model/floor';
import type { Action, LegalAction, Speech } from '../../model/play';

interface BareSignal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

/** An `AbortSignal`, which every runtime has and ECMAScript's own types do not. */
export type Signal = typeof globalThis extends { AbortSignal: { prototype: infer Own } } ? Own : BareSignal;

/** An action or a speech, without its actor. A player's own `submit` or `say` command is one too. */
export type Move = Omit<Action, 'actor'> | Omit<Speech, 'actor'>;

/** A move, or several in order. With none, an agent keeps quiet or passes. */
export type Answer = Move | readonly Move[] | null | undefined;

/** What comes with a view. */
export interface Turn {
  /** Aborted when nobody waits for the answer any more. */
  readonly signal: Signal;
  /** Why his last answer was refused, if he is being asked again. */
  readonly error?: RuleError;
}

/** Whoever takes a seat in {@link playGame}: a language model, a person behind a socket, a program. */
export interface Agent {
  /** Answers the `actions` of his view. He may speak as well. */
  act(view: View, turn: Turn): Answer | PromiseLike<Answer>;
  /** Speaks before each ballot, in his last words, and to his channels as a night opens. This view has no `actions`. */
  speak?(view: View, turn: Turn): Answer | PromiseLike<Answer>;
}

/** The actions that a player has yet to answer. One that he has used rules out the rest of its `oneOf`. */
export function openActions({ actions, choices }: View): LegalAction[] {
  const choiceOf = ({ ability }: LegalAction) => choices.find((choice) => choice.ability === ability);
  const isRuledOut = ({ oneOf }: LegalAction) =>
    oneOf !== undefined && actions.some((rival) => rival.oneOf === oneOf && choiceOf(rival)?.targets.length);
  return actions.filter((action) => !choiceOf(action) && !isRuledOut(action));
}

export function isInPlay({ players, viewer }: View): boolean {
  return players.some(({ id, status }) => id === viewer && status === 'alive');
}

/** Whether a player is out, and has his last words now. */
export function isLeaving(view: View): boolean {
  return view.viewer !== null && !isInPlay(view) && hasLastWords(view.rules, view.events, view.viewer);
}

/** Whether the town would hear a player now. */
export function hasFloor(view: View): boolean {
  const { phase, stage, viewer } = view;
  const isCalled = stage?.actors?.some((id) => id === viewer) === true;
  return !view.muted && ((phase.kind === 'day' && (isInPlay(view) || isCalled)) || isLeaving(view));
}
