import leven from 'leven';
import { highest } from './collections';
import { LIMITS } from './limits';

/** Why a call was refused. Codes are stable; messages may be reworded. */
export type ErrorCode =
  | 'INVALID_INPUT'
  | 'INVALID_SETUP'
  | 'INVALID_SAVE'
  | 'UNKNOWN_PLAYER'
  | 'AMBIGUOUS_PLAYER'
  | 'UNKNOWN_ROLE'
  | 'UNKNOWN_EFFECT'
  | 'NOT_IN_PLAY'
  | 'ALREADY_IN_PLAY'
  | 'ABILITY_UNAVAILABLE'
  | 'ILLEGAL_TARGET'
  | 'NO_TIE'
  | 'WRONG_PHASE'
  | 'STALE_PHASE'
  | 'GAME_OVER'
  | 'EFFECT_FAILED'
  | 'EFFECT_RUNAWAY';

/** Why an ability cannot be used now. */
export type Unavailability = 'not-theirs' | 'not-now' | 'spent' | 'taken-away' | 'no-targets';

/** Why a choice of targets is refused. */
export type Illegality =
  | 'count'
  | 'duplicate'
  | 'compulsory'
  | 'out'
  | 'self'
  | 'self-only'
  | 'ally'
  | 'repeat'
  | 'not-candidate'
  | 'barred'
  | 'argument';

/** Something wrong with a set-up or a ruleset. */
export interface Problem {
  /**
   * A `misplaced` rule cannot work where it stands. Most often it asks about attacks, and belongs inside {@link later}.
   * A role is `woken-early` if the `wakingOrder` could give it a wrong answer. The last four codes are warnings:
   *
   * - `idle-heir`: nobody plays the role that an heir follows.
   * - `idle-rule`: a rule can never do anything, such as one that waits for a stage that is never held.
   * - `unknown-word`: nothing supplies a tag, group, `like`, ability or kind of attack that a rule names.
   * - `idle-role`: a role has nobody to act on.
   */
  readonly code:
    | 'malformed'
    | 'duplicate'
    | 'unknown-role'
    | 'unknown-faction'
    | 'unknown-effect'
    | 'unknown-stage'
    | 'misplaced'
    | 'woken-early'
    | 'player-count'
    | 'lineup-mismatch'
    | 'already-won'
    | 'idle-heir'
    | 'idle-rule'
    | 'unknown-word'
    | 'idle-role';
  /** Where it is, such as `preset.roles.3.faction`. */
  readonly path: string;
  readonly message: string;
  /** The id at fault. */
  readonly subject?: string;
  /** The nearest known id, for an unknown one. */
  readonly suggestion?: string;
}

/** The facts behind a {@link RuleError}, for wording it in another language. They hold no other player's secret. */
export interface ErrorDetails {
  readonly reason?: Unavailability | Illegality | 'changes' | 'speeches' | 'channel' | 'whisper' | 'muted';
  /** The player concerned, or the text that named nobody. */
  readonly player?: string;
  /** The players whom an ambiguous name may mean, who are nearest to an unknown one, or who are tied. */
  readonly candidates?: readonly string[];
  readonly ability?: string;
  readonly role?: string;
  readonly effect?: string;
  /** The most and the fewest targets that the ability takes. */
  readonly count?: number;
  readonly min?: number;
  /** Where in the input the fault is. */
  readonly path?: string;
  readonly problems?: readonly Problem[];
  /** Which of a record's commands was refused. */
  readonly index?: number;
}

/** A refused call. The game that was passed in is untouched. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
  readonly code: ErrorCode;
  readonly details: ErrorDetails;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.details = details;
  }

  /** As JSON it keeps its message, which a plain `Error` loses. */
  toJSON(): Pick<RuleError, 'name' | 'code' | 'message' | 'details'> {
    return { name: this.name, code: this.code, message: this.message, details: this.details };
  }
}

/** Whether a thrown value is a {@link RuleError}. Unlike `instanceof`, it holds across the ESM and CJS builds. */
export function isRuleError(error: unknown): error is RuleError {
  return error instanceof Error && error.name === 'RuleError';
}

/** Users' text as it stands in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LIMITS.name ? `${text.slice(0, LIMITS.name)}…` : text);
}

/** Comparing is quadratic, and this much of an id tells a slip from another word. */
const COMPARED = 24;

/** The known id that is spelled most like this one. */
export function nearest(id: string, known: Iterable<string>): string | undefined {
  const typed = id.trim().toLowerCase().slice(0, COMPARED);
  return highest([...known], (each) => -leven(typed, each.slice(0, COMPARED)))[0];
}

/** A problem about an id that is not known, with the nearest one that is. */
export function unknownId(
  kind: 'role' | 'faction' | 'effect' | 'stage',
  subject: string,
  known: Iterable<string>,
  path: string,
): Problem {
  const suggestion = nearest(subject, known);
  const problem = { code: `unknown-${kind}`, path, subject, message: `Unknown ${kind} ${quote(subject)}.` } as const;
  if (suggestion === undefined) return problem;
  return { ...problem, suggestion, message: `${problem.message} Did you mean ${quote(suggestion)}?` };
}

/** One error for all the problems found; its message has the first few. */
export function refusal(code: ErrorCode, problems: readonly Problem[]): RuleError {
  const lines = problems.slice(0, 5).map(({ path, message }) => `${path}: ${message}`);
  if (problems.length > lines.length) lines.push(`And ${problems.length - lines.length} more.`);
  return new RuleError(code, lines.join('\n'), { problems, path: problems[0]?.path ?? '' });
}
