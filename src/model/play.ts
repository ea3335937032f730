import type { Rules } from './rules';
import type { Argument } from './ruleset';

/** Where a game stands. */
export interface Phase {
  /** `night-2`, then `night-2.2` for its second stage; `over` at the end. */
  readonly id: string;
  readonly kind: 'night' | 'day' | 'over';
  /** Nights and days each count from 1. */
  readonly number: number;
}

/** A stage that is being held, or is still to come in this phase. It is public. */
export interface OpenStage {
  readonly id: string;
  /** Only these may act in it, even if they have just left. */
  readonly actors?: readonly string[];
  /** These have no part in it, such as the tied in a run-off. They keep an ability that is only `alsoIn` it. */
  readonly barred?: readonly string[];
  /** The names on the ballot, in order. */
  readonly candidates?: readonly string[];
  /** It has been held in this phase already, so it has only the vote and instant abilities. */
  readonly again?: boolean;
}

/** A player's choice. No targets is a deliberate pass. */
export interface Action<AbilityId extends string = string> {
  readonly actor: string;
  readonly ability: AbilityId | 'vote';
  readonly targets: readonly string[];
  /** A role, an option or a text, for an ability that takes one. */
  readonly argument?: string | undefined;
}

/** Something that a player may submit now. */
export interface LegalAction<AbilityId extends string = string> {
  readonly ability: AbilityId | 'vote';
  /** How many targets it takes. */
  readonly count: number;
  /** The fewest that will do, where that is less than `count`. */
  readonly min?: number;
  readonly candidates: readonly string[];
  /** Present when it may not be passed. */
  readonly compulsory?: true;
  /** What it takes besides its targets. */
  readonly argument?: Argument;
  /** Of the abilities that share this, one may be used: a later choice replaces an earlier. */
  readonly oneOf?: string;
}

/** How a game ended. `faction` is `null` for a draw. */
export interface Outcome {
  readonly faction: string | null;
  readonly winners: readonly string[];
}

/**
 * How a player takes part in a chat that does not list him: he writes with no name, or only reads and sees no names.
 *
 * @inline
 */
export type Guest = 'anonymous' | 'listener';

/** A private chat, as one of its members sees it. */
export interface Channel {
  /** The same for all of its members, and no other chat's. Where a group has several chats, it changes with the members. */
  readonly id: string;
  /** A faction's chat, a group's, or that of the players who are out. */
  readonly kind: 'faction' | 'circle' | 'dead';
  /** The id of that faction or group. */
  readonly group: string;
  /** Who is in it now, guests apart. A listener is not told. */
  readonly members: readonly string[];
  /** Whether they may write in it now. */
  readonly open: boolean;
}

/** Something said of a player, which may be a lie. It has a `role`, a `faction`, `hostile`, an `ability` or `vote`. */
export interface Claim<P = string> {
  /** Whom it is about. To claim a role, the speaker names himself. */
  readonly player: P;
  readonly role?: string;
  readonly faction?: string;
  /** That he is, or is not, hostile to the town. */
  readonly hostile?: boolean;
  /** The speaker used this ability on him, and the rest of the claim is its result. */
  readonly ability?: string;
  /** The night on which he used it. */
  readonly night?: number;
  /** The speaker only suspects what the claim says, and does not know it. */
  readonly opinion?: boolean;
  /** The speaker means, or does not mean, to vote for him today. This casts no vote. */
  readonly vote?: boolean;
}

/** What a player says: a text, claims, or both. */
export interface Speech {
  readonly actor: string;
  readonly text?: string | undefined;
  readonly claims?: readonly Claim[] | undefined;
  /** The `id` of one of his view's `channels`, or `will`. Without it or `to`, he speaks to the town. */
  readonly channel?: string | undefined;
  /** The players to whom he whispers, under the option `whispers`. */
  readonly to?: readonly string[] | undefined;
}

/** The channel in which a player writes his will. No view lists it, or a host might make one chat of everybody's wills. */
export const WILL = 'will';

/** The place of a day or a night in the game, counting both from 1. */
export function turnOf({ kind, number }: Phase, { firstPhase }: Rules): number {
  return 2 * number - (kind === firstPhase ? 1 : 0);
}

export function phaseId(kind: Phase['kind'], number: number, step = 1): string {
  if (kind === 'over') return kind;
  return step > 1 ? `${kind}-${number}.${step}` : `${kind}-${number}`;
}

const nights: (Phase | undefined)[] = [];
const days: typeof nights = [];
const endings: typeof nights = [];

const newPhase = (kind: Phase['kind'], number: number, step: number): Phase =>
  Object.freeze({ id: phaseId(kind, number, step), kind, number });

/** A frozen phase. Every game goes through the same first steps, so they share those. */
export function phaseAt(kind: Phase['kind'], number: number, step = 1): Phase {
  if (step !== 1) return newPhase(kind, number, step);
  const shared = kind === 'night' ? nights : kind === 'day' ? days : endings;
  return (shared[number] ??= newPhase(kind, number, step));
}
