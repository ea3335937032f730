// What a line of narration is given, and the lines that an effect brings with it.
import type { Verdict } from './events';
import type { Phase } from './play';
import type { Exit } from './players';
import type { Rules } from './rules';
import type { Ability, EffectSpec, Ruleset, Text } from './ruleset';

/** The parts of {@link Words} that depend on the language alone. */
export interface Grammar {
  /** "A, B and C". */
  readonly list: (items: readonly string[]) => string;
  /** "A, B or C". */
  readonly either: (items: readonly string[]) => string;
  /** The plural form that fits a number, with the number in place of `#`. */
  readonly count: (count: number, forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }) => string;
  /** A ruleset's text in this language, or else in English, or else in any. */
  readonly text: (text: Text | undefined) => string | undefined;
}

/** The grammatical cases that a name may be needed in, besides its own form. */
export type Case = 'genitive' | 'dative' | 'accusative' | 'instrumental';

/** A preset's own words, in one language. */
export interface Voice {
  /** Those who vote, as a subject: "the village", «деревня». */
  readonly town: string;
  /** What a vote does, as an infinitive: "banish", «изгонять». */
  readonly jail: string;
  /** The same, as it ends "if you are…" or «если вас…»: "banished", «изгонят». */
  readonly jailed: string;
  /** The heading of the morning's news. */
  readonly morning: string;
  /** That the vote has fallen on these players. */
  readonly sentence: Wording<readonly string[]>;
  /** That a player has left. */
  readonly left: Readonly<Record<Exit, Wording<string>>>;
  /** That a player has no vote today. */
  readonly silenced: Wording<string>;
  /**
   * By an ability's id, what its actor does: `'{distract|distracted} {}'`, or in Russian
   * `'{отвлечь|отвлекает|отвлёк|отвлекла} {accusative}'`. `{1}` or `{1 genitive}` is the first target alone.
   */
  readonly deeds: Readonly<Record<string, string>>;
}

/** What a catalogue's lines are given: names for ids, and the language's grammar. It knows no secret. */
export interface Words extends Grammar {
  readonly ruleset: Ruleset;
  readonly rules: Rules;
  readonly voice: Voice;
  /** A player's name, with his seat if another has the same. */
  readonly player: (id: string) => string;
  /** Several names as a list. */
  readonly players: (ids: readonly string[]) => string;
  /** Names in a case. One that cannot be declined safely follows a word that can: «игрока Тёмный Рыцарь». */
  readonly declined: (ids: string | readonly string[], form: Case) => string;
  /** Whether a name stands in a case by itself. */
  readonly declines: (id: string, form: Case) => boolean;
  /** A player's seat, from 1. */
  readonly seat: (id: string) => number | undefined;
  /** The form that agrees with a player's gender. */
  readonly agree: (id: string, male: string, female: string, unknown: string) => string;
  readonly role: (id: string) => string;
  /** A role as somebody is or seems it: "a Doctor", «доктором». There is none for a Russian name that is not known. */
  readonly asRole: (id: string) => string | undefined;
  readonly faction: (id: string) => string;
  /** The name of a role or a team in the morning summary. */
  readonly actor: (id: string) => string;
  /** An ability's name: as this role has it, or else as the ruleset first does. */
  readonly ability: (id: string, role?: string) => string;
  /** The ability that an event names. Roles may share an id, and the actor's role is a secret, so it is not asked. */
  readonly used: (id: string, openly: boolean) => Ability | undefined;
  /** The name of any part of a ruleset, or else its id made readable. */
  readonly name: (part: { readonly id: string; readonly name?: Text | undefined }) => string;
  /** A player with a role, for the host: "Ann (Doctor)", «Доктор Аня». */
  readonly cast: (player: string, role: string | undefined) => string;
  /** A role with its side, unless they have one name: "Doctor (Town)". */
  readonly identity: (who: { readonly role: string; readonly faction?: string | undefined }) => string;
  /** The one thing in the ruleset that takes votes away, if there is just one: an ability's id, or `coma`. */
  readonly silencer: () => string | undefined;
  readonly group: (id: string) => string;
  /** Another effect or a whole ability, as a card has it: one line, or the outline of a compound rule. */
  readonly outline: (part: EffectSpec | Ability, place: CardPlace, scope?: CardScope) => Said;
  /** An effect's outline as one line. */
  readonly effect: (effect: EffectSpec, place: CardPlace) => string;
  /** An ability's outline as one line. */
  readonly describe: (ability: Ability) => string;
  readonly stage: (id: string) => string;
  readonly phase: (phase: Phase) => string;
}

/** Words something as plain text, which the narrator escapes. An empty string says nothing. */
export type Wording<Subject> = (subject: Subject, words: Words) => string;

/** Lines. An array among them is a list under the line before, and may hold lists of its own. */
export type Outline = readonly (string | Outline)[];

/** One line, or several. */
export type Said = string | Outline;

/** The same as {@link Wording}, where it may take several lines. */
export type Passage<Subject> = (subject: Subject, words: Words) => Said;

/** Where an effect stands: in an ability, in one that has no target but its actor, among traits, or on the whole table. */
export type CardPlace = 'ability' | 'self' | 'trait' | 'table';

/** One player, as a card calls him. `each` stands for every one of several in turn, and `previous` for an outer `each`. */
export type Party =
  | ('you' | 'target' | 'first' | 'each' | 'previous' | 'holder')
  | ('attacker' | 'visitor' | 'leaver' | 'another' | 'other');

/** What the rules that hold an effect have said before it. */
export interface CardScope {
  readonly target: Party;
  readonly other: Party;
  /** What is happening to the target, as `when` names it. */
  readonly moment?: string | undefined;
  /** How many lists of players have been given letters. */
  readonly lists?: number;
}

/** Words an effect for a card. */
export type EffectWording<Options> = (options: Options, words: Words, place: CardPlace, scope?: CardScope) => Said;

/** An effect's work on `target`. It is from the ability or trait of `source`, who had `role`, and was borne by `bearer`. */
export interface Working {
  readonly target: string;
  readonly source: string;
  readonly bearer: string;
  readonly role?: string | undefined;
  readonly ability?: string | undefined;
}

/** An effect of `actor`'s that came to nothing on `target`. `attacked` is whether anybody struck at the target. */
export interface Miss {
  readonly actor: string;
  readonly target: string;
  readonly attacked: boolean;
  /** The effect with its options, where the explanation says which action it was part of. */
  readonly spec?: EffectSpec | undefined;
}

/** An effect's words in one language. */
export interface EffectWords<Options, Events> {
  /** What it does, for a role card. */
  card(options: Options, words: Words, place: CardPlace, scope?: CardScope): Said;
  /** A player who bears its mark, for an ability whose targets must be `marked` or `unmarked`: "tonight’s victim". */
  readonly mark?: () => string;
  /** A line for each of its events. Where effects share an event, each says nothing of the others'. */
  readonly events: { readonly [Type in keyof Events]: { say(event: Events[Type], words: Words): Said }['say'] };
  /** A line for each reason that it gives for a verdict. */
  readonly verdicts?: Readonly<Record<string, Wording<Verdict>>>;
  /** For explanations: that it worked, and that it came to nothing. */
  readonly worked?: Wording<Working>;
  readonly missed?: Wording<Miss>;
  /** For explanations: why it has ended the game. */
  readonly ended?: () => string;
}

/** The sentences that apply, as one line. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** A line and what is said of it: as one line or, if it has a list, as a line of its own after that list. */
export function paragraph(first: Said, ...parts: readonly (string | false | undefined)[]): Said {
  const lines = [first, sentences(...parts) || []].flat();
  return lines.every((line) => typeof line === 'string') ? sentences(...lines) : lines;
}

/** An outline as one line, with its lists in brackets. */
export function inline(said: Said): string {
  return sentences(...[said].flat().map((line) => (typeof line === 'string' ? line : `(${inline(line)})`)));
}

export const capital = (text: string) => text.replace(/^./u, (first) => first.toUpperCase());
