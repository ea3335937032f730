import type { BuiltInTypes, EventFields, GameEvent } from '../effects/events';
import type { Fact, FactFields } from '../game/explain/facts';
import type { NamedPlayer } from '../knowledge/names';
import type { EffectSet } from '../model/effect-set';
import type { ErrorCode, ErrorDetails, Problem } from '../model/errors';
import type { CoreEventFields, Verdict } from '../model/events';
import type { Phase } from '../model/play';
import type { Person } from '../model/players';
import type { Ability, Faction, Role, VoiceId } from '../model/ruleset';
import type { Case, EffectWording, Miss, Said, Voice, Wording, Words, Working } from '../model/words';
import type { PostSubjects } from './posts/lines';
import type { OrderGrammar } from './reading/grammar';
import type { Order, Unclear } from './reading/reading';
import type { ScriptLines } from './script';

/** What a catalogue's own lines are given: {@link Words}, and the lines and effects that they may pass a subject on to. */
export interface Narrating extends Words {
  readonly catalogue: Catalogue;
  readonly effects: EffectSet;
  /** The host's own words for orders. */
  readonly verbs: Readonly<Record<string, readonly string[]>>;
  /** The players, under the names that they had at the time. */
  readonly seated: readonly NamedPlayer[];
  /** The same words for other holders of the seats. */
  readonly with: (seated: readonly NamedPlayer[]) => Narrating;
  /** The verdicts, departures and lost votes that the same message tells of the same stage. */
  readonly beside: readonly GameEvent[];
  /** For a fact in an explanation: those that stand directly under it. */
  readonly because?: readonly Fact[];
}

type EventLines<Type extends keyof EventFields> = {
  readonly [Each in Type]: (event: GameEvent<Each>, words: Narrating) => Said;
};

/** A line for each of the engine's own events. */
export type CoreEventLines = EventLines<keyof CoreEventFields>;

/** A line for every built-in effect, by its type. */
export type EffectLines = { readonly [Each in BuiltInTypes as Each['type']]: EffectWording<Each['options']> };

/** The lines that effects bring with them. Those of explanations go by an effect's type, and verdicts by their reason. */
export interface EffectGroups {
  readonly effects: EffectLines;
  readonly events: EventLines<Exclude<keyof EventFields, keyof CoreEventFields>>;
  readonly marks: Readonly<Record<string, () => string>>;
  readonly verdicts: Readonly<Record<string, Wording<Verdict>>>;
  readonly worked: Readonly<Record<string, Wording<Working>>>;
  readonly missed: Readonly<Record<string, Wording<Miss>>>;
  readonly ended: Readonly<Record<string, () => string>>;
}

/** A line for every field of an ability that a player needs to know. It is asked for when the field is set. */
export type AbilityLines = {
  readonly [Field in Exclude<keyof Ability, 'id' | 'name' | 'description' | 'verbs' | 'priority' | 'effects'>]: (
    ability: Ability & Required<Pick<Ability, Field>>,
    words: Narrating,
  ) => string;
};

/** The lines of a role card besides its abilities and traits. */
export interface CardLines {
  /** Which side the role is on, and how that side wins unless the role has terms of its own. */
  readonly side: (faction: Faction, words: Narrating, role: Role) => Said;
  readonly noAbilities: () => string;
  /** Takes the id of the role that is inherited. */
  readonly heir: Wording<string>;
  /** Takes the id of the group. */
  readonly circle: Wording<string>;
  /** What sets the role apart from the rest of its side, and what the ruleset's conditions know it by. */
  readonly standing: (role: Role, words: Narrating) => string;
}

/** A line for each part of the ready posts and of the mail. */
export type PostLines = {
  readonly [Part in keyof PostSubjects]: (subject: PostSubjects[Part], words: Narrating) => Said;
};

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
  /** Opens the reply to an order, given its words. */
  readonly notTaken: (text: string) => string;
  /** A built-in preset's own words. */
  readonly voice: (id: VoiceId) => Voice;
  /** A name in a case, if that is safe; and what stands for it otherwise. */
  readonly declined: (person: Person & { readonly name: string }, form: Case) => string | undefined;
  readonly undeclined: (name: string, form: Case) => string;
  /** These two take names, for the {@link Words} that take ids. */
  readonly asRole: (role: string) => string | undefined;
  readonly cast: (player: string, role: string) => string;
}

/** Every message of one language. A missing line is a compile error. */
export interface Catalogue extends EffectGroups {
  /** A BCP 47 tag. It picks plural forms, the wording of lists, and names from a ruleset. */
  readonly language: string;
  readonly terms: Terms;
  readonly events: EventLines<keyof EventFields>;
  readonly card: CardLines;
  readonly ability: AbilityLines;
  readonly errors: { readonly [Code in ErrorCode]: Wording<ErrorDetails & { readonly message: string }> };
  readonly facts: { readonly [Type in keyof FactFields]: (fact: Fact<Type>, words: Narrating) => string };
  readonly posts: PostLines;
  readonly script: ScriptLines;
  /** Why an order was not taken, said to its author. The other reasons read as their errors do. */
  readonly replies: Readonly<
    Record<
      'unsure' | 'unmarked' | 'which-ability' | 'no-action' | 'no-target' | 'not-theirs' | 'taken-away' | 'not-in-play',
      Wording<Unclear>
    >
  > & {
    /** Asks whether an order was meant. */
    readonly suggested: Wording<Order>;
  };
  /** How players write orders in this language. */
  readonly orders: OrderGrammar;
  readonly problems: { readonly [Code in Problem['code']]: Wording<Problem> };
}

/** Lines to use in place of a catalogue's. `effects` may also word your own effects, by their type. */
export type Overrides = {
  readonly [Group in Exclude<keyof Catalogue, 'language' | 'orders' | 'effects'>]?: Partial<Catalogue[Group]>;
} & { readonly effects?: Partial<EffectLines> & Readonly<Record<string, EffectWording<never>>> };
