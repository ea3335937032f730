import type * as builtIn from '../effects';
import type { Fact, FactFields } from '../game/explain/facts';
import type { Effect } from '../model/effect';
import type { ErrorCode, ErrorDetails, Problem } from '../model/errors';
import type { EventFields, GameEvent } from '../model/events';
import type { Phase } from '../model/game';
import type { Ability, Faction } from '../model/ruleset';
import type { Words } from './words';

/** Words something as plain text, which the narrator escapes. An empty string says nothing. */
export type Wording<Subject> = (subject: Subject, words: Words) => string;

/** One line, or several. An array among the lines is a list. */
export type Said = string | readonly (string | readonly string[])[];

/** The same as {@link Wording}, where it may take several lines. */
export type Passage<Subject> = (subject: Subject, words: Words) => Said;

/** Where an effect stands: in an ability, in one that has no target but its actor, among traits, or on the whole table. */
export type Place = 'ability' | 'self' | 'trait' | 'table';

/** Words an effect for a card. */
export type EffectWording<Options> = (options: Options, words: Words, place: Place) => string;

/** A line for every built-in effect, by its type. */
export type EffectLines = {
  readonly [Each in (typeof builtIn)[keyof typeof builtIn] as ReturnType<Each>['type']]: Each extends Effect<
    infer Options
  >
    ? EffectWording<Options>
    : never;
};

/** A line for every field of an ability that a player needs to know. It is asked for when the field is set. */
export type AbilityLines = {
  readonly [Field in Exclude<keyof Ability, 'id' | 'name' | 'description' | 'priority' | 'effects'>]: Wording<
    Ability & Required<Pick<Ability, Field>>
  >;
};

/** The lines of a role card besides its abilities and traits. */
export interface CardLines {
  /** Which side the role is on, and how that side wins. */
  readonly side: Wording<Faction>;
  readonly noAbilities: () => string;
  /** Takes the id of the role that is inherited. */
  readonly heir: Wording<string>;
  readonly circle: () => string;
}

/** What belongs to no one event. */
export interface Terms {
  readonly phase: (phase: Phase) => string;
  readonly vote: () => string;
  /** The names of the three stages that always exist. */
  readonly night: () => string;
  readonly day: () => string;
  readonly runoff: () => string;
  /** Follows the morning summary of a night without deaths. */
  readonly nobodyDied: () => string;
  /** Follow a fact whose reasons are left out of an explanation. */
  readonly above: () => string;
  readonly deeper: () => string;
}

/** Every message of one language. A missing line is a compile error. */
export interface Catalogue {
  /** A BCP 47 tag. It picks plural forms, the wording of lists, and names from a ruleset. */
  readonly language: string;
  readonly terms: Terms;
  readonly events: { readonly [Type in keyof EventFields]: Passage<GameEvent<Type>> };
  readonly card: CardLines;
  readonly ability: AbilityLines;
  readonly effects: EffectLines;
  readonly errors: { readonly [Code in ErrorCode]: Wording<ErrorDetails & { readonly message: string }> };
  readonly facts: { readonly [Type in keyof FactFields]: Wording<Fact<Type>> };
  readonly problems: { readonly [Code in Problem['code']]: Wording<Problem> };
}

/** Lines to use in place of a catalogue's. `effects` may also word your own effects, by their type. */
export type Overrides = {
  readonly [Group in Exclude<keyof Catalogue, 'language' | 'effects'>]?: Partial<Catalogue[Group]>;
} & { readonly effects?: Partial<EffectLines> & Readonly<Record<string, EffectWording<never>>> };
