import type { Command } from '../../game/command';
import type { Illegality, Unavailability } from '../../model/errors';

/** Something that looks like an order, and cannot be taken. */
export interface Unclear {
  /** The words in question, as plain text. */
  readonly text: string;
  /**
   * `unsure` may be talk, has a condition or is taken back. `unmarked` would count but for `markedOnly`.
   * `which-ability` fits several of the viewer's abilities, and `no-action` none. `no-target` names nobody. The rest are as in a `RuleError`.
   */
  readonly reason:
    | 'unknown-player'
    | 'ambiguous-player'
    | 'unsure'
    | 'unmarked'
    | 'which-ability'
    | 'no-action'
    | 'no-target'
    | 'not-in-play'
    | 'game-over'
    | Unavailability
    | Illegality;
  /** The players who may have been meant. */
  readonly candidates: readonly string[];
  /** The best reading of the words, for their author to confirm. These are legal now, and there may be none. */
  readonly suggested: readonly Order[];
  readonly ability?: string;
  /** The abilities that may have been meant. */
  readonly abilities?: readonly string[];
  /** The player at fault, or the words that name nobody. */
  readonly player?: string;
}

/** A command of a player's, for the phase in which it was read. */
export type Order = Extract<Command, { type: 'submit' | 'withdraw' }> & { readonly phase: string };

/** What a text orders. Of several orders for one ability, only the last is among the commands. */
export interface Reading {
  readonly commands: readonly Order[];
  readonly unclear: readonly Unclear[];
}

/** Options of {@link Narrator.read}. */
export interface ReadOptions {
  /** A thread is full of talk, and a private message to the host is not. Left out, it is `private` at night. */
  readonly where?: 'thread' | 'private' | undefined;
  /** In a thread, count only an order in bold, in a vote tag or after a slash. Any other is `unmarked`. */
  readonly markedOnly?: boolean | undefined;
}
