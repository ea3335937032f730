// What effects mean to a player who reasons: to bots, to deduction, and to conditions on what somebody did.
import type { Json } from './json';
import type { Faction, Text } from './ruleset';

export const PURPOSES = [
  'accuse',
  'investigate',
  'kill',
  'block',
  'protect',
  'watch',
  'help',
  'harm',
  'other',
] as const;

/** What an effect is good for. An ability with several has the first of these that it serves. */
export type Purpose = (typeof PURPOSES)[number];

/** What an event teaches its hearer about a player. */
export type Lesson =
  /** He looked so to a check, which may have been fooled, and `unlike` that role. */
  | {
      readonly type: 'seems';
      readonly player: string;
      readonly role?: string | undefined;
      readonly faction?: string | undefined;
      readonly unlike?: string | undefined;
    }
  /** A condition of the rule language held, or did not, of the player on whom an action landed. */
  | { readonly type: 'meets'; readonly player: string; readonly condition: Json; readonly holds: boolean }
  /**
   * Some of the players whom a term of that language means met a condition: so many, or just these `players`. The
   * `player` is the term's target, or whom `as` says, if the hearer knows him.
   */
  | {
      readonly type: 'counts';
      readonly player?: string | undefined;
      readonly as?: 'target' | 'actor' | 'other';
      readonly of: Json;
      readonly condition?: Json | undefined;
      readonly atLeast: number;
      readonly atMost?: number | undefined;
      readonly players?: readonly string[] | undefined;
    }
  /** The hearer wants him to live, or to be jailed. */
  | { readonly type: 'friend' | 'quarry'; readonly player: string }
  /** He was seen to visit, or to kill, the target. `alone` means that nobody else was seen to. */
  | { readonly type: 'visited' | 'killed'; readonly player: string; readonly target: string; readonly alone: boolean };

export const READINGS = ['cards', 'guises', 'tags', 'groups', 'abilities', 'visits', 'deeds', 'deaths'] as const;

/**
 * What an effect may look at: players' true `cards`, the `guises` that checks see, their `tags`, `groups` and `abilities`,
 * or tonight's `visits`, `deeds`, and attacks and `deaths`.
 */
export type Reading = (typeof READINGS)[number];

/**
 * The ids of all the roles that a {@link WhichRole} may come to.
 *
 * @inline
 */
export type RolesFor = (term: string | object) => readonly string[];

/** Something that an effect may do. */
export type Possibility = {
  /** To whom: its target or bearer by default. */
  readonly whom?: 'target' | 'actor' | 'anybody';
  /** It may come after the night or the stage in which the action is made, as through a lasting mark. */
  readonly later?: boolean;
} &
  /** `attack` him, or `kill` him past any armour; or, as a trait, `withstand` every such `attack`. */
  (
    | { readonly type: 'attack' | 'kill' | 'withstand'; readonly kind?: string | undefined }
    /** `bind` has him share the actor's fate, `silence` takes his vote openly, and `weigh` changes what votes count for. */
    | { readonly type: 'protect' | 'revive' | 'jail' | 'bind' | 'silence' | 'weigh' | 'end-day' }
    | {
        /** Pass on to him the effects that it holds. */
        readonly type: 'relay';
        /** Only if he meets this {@link Condition}. */
        readonly if?: object | undefined;
        /** Only if he is among this {@link Crowd}, and only at this {@link Moment}. */
        readonly among?: string | undefined;
        readonly on?: string | undefined;
        /** It then passes on all of them, every time. */
        readonly always?: boolean;
      }
    /** Tell him something or, `openly`, tell everybody. It `answers` whether a player meets a condition, or is a `notice` with this text. */
    | {
        readonly type: 'tell';
        readonly openly?: boolean;
        readonly answers?: object | undefined;
        readonly notice?: Text | undefined;
      }
    /** Have him win on terms of his own, perhaps `if` a condition holds, and perhaps `also` with his side. */
    | { readonly type: 'win'; readonly if?: object | undefined; readonly also?: boolean | undefined }
    /** Make checks see another role. With `always`, a trait does so every time. */
    | { readonly type: 'disguise'; readonly as: string; readonly always?: boolean }
    /** Have him leave `as` another role or, without one, with his own concealed. */
    | { readonly type: 'bury'; readonly as?: string | undefined }
    | {
        /** Change his role, his faction or both. A new role brings its own faction unless `factions` are given. */
        readonly type: 'convert';
        readonly roles?: readonly string[] | 'in-play' | 'any' | undefined;
        readonly factions?: readonly string[] | 'target' | 'actor' | 'any' | undefined;
        /** Only once nobody of this role's faction is in play. */
        readonly afterSideOf?: string;
      }
    /** Do `anything` at all, as if the effect did not say. */
    | { readonly type: 'anything' }
    /** Put a tag on him, or take it off. */
    | { readonly type: 'tag' | 'untag'; readonly tag: string }
    /** Show its actor, or others too, what he `seems` or what he truly `is`. Otherwise a `seems` lesson may be either. */
    | { readonly type: 'show'; readonly what: 'seems' | 'is'; readonly toOthers?: boolean }
    /** Answer a question about the players whom a {@link Who} means, to its actor or to others too. */
    | { readonly type: 'answer'; readonly of: unknown; readonly toOthers: boolean }
    /** Give the win to a faction, or to any. Among a preset's effects, it surely does `if` a condition holds. */
    | { readonly type: 'end'; readonly faction?: string | undefined; readonly if?: object | undefined }
    /** Keep the game going although one of these factions or kinds of side has won by the count. */
    | { readonly type: 'prolong'; readonly factions?: readonly string[]; readonly sides?: readonly Faction['kind'][] }
  );
