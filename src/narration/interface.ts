import type { GameEvent } from '../effects/events';
import type { Explanation, Fact } from '../game/explain/facts';
import type { Call } from '../game/script/call';
import type { View } from '../knowledge/view';
import type { Problem, RuleError } from '../model/errors';
import type { Game } from '../model/game';
import type { Phase } from '../model/play';
import type { EffectEvent } from '../model/scene';
import type { Context } from './context';
import type { Letter } from './posts/mail';
import type { SpokenCall } from './script';
import type { Reading, ReadOptions, Unclear } from './reading/reading';

/** Names as plain text, whatever the format: for buttons and menus, which take no markup. */
export interface Labels {
  readonly player: (context: Context, id: string) => string;
  readonly role: (context: Context, id: string) => string;
  readonly faction: (context: Context, id: string) => string;
  /** Give the role too where two roles name one ability differently. */
  readonly ability: (context: Context, id: string, role?: string) => string;
  readonly stage: (context: Context, id: string) => string;
  readonly phase: (context: Context, phase: Phase) => string;
}

/** A ready post: whole, or in parts of at most `maxLength`. Of a game, all but the chronicle tell what a spectator knows. */
export interface Post<Source> {
  (source: Source): string;
  (source: Source, options: { readonly maxLength: number }): string[];
}

/** Options of {@link Narrator.mail}. */
export interface MailOptions {
  /** A longer letter is split into several. It counts markup too, and is at least 100. */
  readonly maxLength?: number;
  /** Types of event to leave out, such as `voted` where the players' own posts show their votes. */
  readonly omit?: readonly string[];
}

/** Puts a game into words, in one language and format. A message tells only what its events or facts hold. */
export interface Narrator {
  /** One event. A private one speaks to its recipient. */
  readonly event: (context: Context, event: GameEvent | EffectEvent) => string;
  /** The events of one or more whole transitions as one message, which also says when nobody died. */
  readonly events: (context: Context, events: readonly (GameEvent | EffectEvent)[]) => string;
  /** All that a role does, from its own data. Give `faction` for a player who has changed sides. */
  readonly roleCard: (context: Context, role: string, faction?: string) => string;
  /** The abilities and effects that the ruleset gives to everybody; empty if it has none. */
  readonly tableCard: (context: Context) => string;
  /** Why a call was refused. The error may have been through JSON; the context is `null` where there is no game yet. */
  readonly error: (context: Context | null, error: Pick<RuleError, 'code' | 'details'>) => string;
  /** The errors or warnings of `checkSetup`, as a list. With `{ ruleset: preset }` for a context, roles go by their names. */
  readonly problems: (context: Context | null, problems: readonly Problem[]) => string;
  /** An answer of `explain`, with each fact's reasons indented under it. For the host only. */
  readonly explanation: (context: Context, explanation: readonly Explanation[]) => string;
  /** One fact of an explanation, for drawing the tree yourself. */
  readonly fact: (context: Context, fact: Fact) => string;
  /** What a host at a table says for a call of `scriptFor`, and what he shows. */
  readonly call: (context: Context, call: Call) => SpokenCall;
  readonly label: Labels;

  /** The orders in what a player wrote, as commands that are legal now, and what looks like one and cannot be taken. */
  readonly read: (view: View, text: string, options?: ReadOptions) => Reading;
  /** Why those orders were not taken. It may tell of the viewer's role, so send it to him alone. */
  readonly reply: (view: View, unclear: readonly Unclear[]) => string;

  /** Every letter that a transition calls for. With `null` for `before`, all from the deal on. */
  readonly mail: (before: Game | null, after: Game, options?: MailOptions) => Letter[];
  /** The players, the roles as far as they are disclosed, the rules, and how to give orders. */
  readonly opening: Post<Game | View>;
  /** A player's present role with its card, his team, and how to order each ability. */
  readonly roleMessage: Post<View>;
  /** The votes so far, those who are not voting, and the number needed. */
  readonly voteCount: Post<Game | View>;
  /** The living and the gone. */
  readonly roster: Post<Game | View>;
  /** Every vote, action and result of a game. It is refused until the game is over. */
  readonly chronicle: Post<Game>;
}
