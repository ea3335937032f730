// How terms become short clauses, and outlines of them. A language supplies only the words.
import type { EffectSpec, Rounds } from '../../model/ruleset';
import {
  capital,
  type CardPlace,
  type CardScope,
  inline,
  type Outline,
  type Party,
  type Said,
  type Words,
} from '../../model/words';
import { type CardCondition, type Condition, type Crowd, listOf, type Selection, type Who } from './terms';

/** Some players as a sentence has them: as its subject, as `some` one of them, and as so `many`. */
export interface Name {
  readonly each: string;
  readonly some: string;
  readonly many: string;
  /** It takes the verb that "you" takes. */
  readonly isPlural?: boolean;
}

/** What is said of a subject: of a third person, and of "you". */
export type Predicate = readonly [third: string, plural: string];

/** How one word of a condition is asked. */
export interface Asked<Named> {
  readonly subject: Named;
  readonly isDenied: boolean;
  /** It is asked of his card as a check sees it. */
  readonly seems: boolean;
  /** His status is what is happening to him. */
  readonly isLeaving: boolean;
  /** The sentence has just told of an attack on him. */
  readonly isStruck: boolean;
}

/** A count and a round are worded one bound at a time. */
type Atoms = Omit<Required<Condition>, 'who' | 'seems' | 'count' | 'round' | 'and' | 'or' | 'not'> &
  Required<Rounds> & { on: number } & Record<'atLeast' | 'atMost', readonly [of: Who, bound: number | Who]>;

/** A predicate, or a whole clause, for each word of a condition. */
export type AtomLines<Named> = {
  readonly [Word in keyof Atoms]: (value: Atoms[Word], asked: Asked<Named>) => Predicate | string;
};

type Connectives = Readonly<Record<'and' | 'or' | 'all' | 'any' | 'always' | 'never' | 'then', string>>;

/** Crowds that are more than one word for a player. */
export type Several = Exclude<Crowd, 'actor' | 'target' | 'other'>;

/** `such` is the player of whom a selection's condition is asked, and `hearer` the target in a sentence that he opens. */
export type AnyParty = Party | 'such' | 'hearer';

/** A condition, with its denials moved in to its words. */
type Test<Named> = { subject: Named; predicate: Predicate } | { clause: string; under?: Outline } | Junction<Named>;

interface Junction<Named> {
  readonly isAll: boolean;
  readonly parts: readonly Test<Named>[];
}

/** A clause with the list that completes it, if it needs one. */
interface Clause {
  readonly clause: string;
  readonly under?: Outline;
}

/** The most characters that clauses may take in a row, before they become a list. */
const SHORT = 120;

function junction<Named>(isAll: boolean, tests: readonly Test<Named>[]): Test<Named> {
  const parts = tests.flatMap((test) => ('parts' in test && test.isAll === isAll ? test.parts : test));
  return parts.length === 1 && parts[0] ? parts[0] : { isAll, parts };
}

const ending = (lead: string, { clause, under }: Clause): Said =>
  under ? [`${capital(lead + clause)}:`, under] : `${capital(lead + clause)}.`;

/** Words the terms of one rule. */
export abstract class Phrasing<Named extends Name> {
  /** Selections that are too long for a sentence. Each is a lettered list, defined in lines of its own. */
  readonly #lists: Said[] = [];
  #letters: number;

  constructor(
    readonly w: Words,
    readonly place: CardPlace,
    readonly scope: CardScope = { target: place === 'ability' ? 'target' : 'you', other: 'other' },
  ) {
    this.#letters = scope.lists ?? 0;
  }

  protected abstract readonly atoms: AtomLines<Named>;
  protected abstract readonly connectives: Connectives;
  abstract party(party: AnyParty): Named;
  protected abstract crowd(crowd: Several, of: Named): Named;
  protected abstract narrowed(name: Named, predicate: Predicate): Named;
  protected abstract picked(name: Named, pick: NonNullable<Selection['pick']>, count: number, from: Named): Named;
  /** A lettered list, and the start of the line that says who is on it: `name`, or those of them who meet a condition. */
  protected abstract listed(index: number, name: Named, hasCondition: boolean): readonly [list: Named, lead: string];
  /** That one of these players is so, or none is. With `such`, a condition follows. */
  protected abstract exists(name: Named, isDenied: boolean, predicate?: Predicate | 'such'): string;

  get target(): Named {
    return this.party(this.scope.target);
  }

  /** Whether the rule is about its own holder. */
  get isOwn(): boolean {
    return this.scope.target === 'you';
  }

  /** Whether the rule holds for as long as it is borne. */
  get isTrait(): boolean {
    return this.place === 'trait' || this.place === 'table';
  }

  /** The one player whom a term means, if it is a word for one. */
  partyOf(who: Who): Party | undefined {
    const { target, other } = this.scope;
    return who === 'actor' ? 'you' : who === 'target' ? target : who === 'other' ? other : undefined;
  }

  who(who: Who, subject = this.target): Named {
    const party = this.partyOf(who);
    if (party) return this.party(party);
    if (typeof who === 'string') return this.crowd(who as Several, subject);
    const { among = 'everybody', of, where, pick, count = 1 } = who;
    const anchor = of === undefined ? subject : this.partyOf(of) ? this.who(of) : this.#list(this.who(of, subject));
    const found = this.where(this.who(among, anchor), where, pick !== undefined);
    return pick ? this.picked(found, pick, count, anchor) : found;
  }

  /** Those of some players who meet a condition. `isInner` is for a name that is to be part of a longer one. */
  where(name: Named, condition: Condition | undefined, isInner = false): Named {
    if (!condition) return name;
    const test = this.#test(condition, this.party('such'));
    const predicate = this.#predicateOf(test, this.party('such'));
    const narrowed = predicate && this.narrowed(name, predicate);
    return narrowed && narrowed.many.length <= (isInner ? SHORT / 2 : SHORT) ? narrowed : this.#list(name, test);
  }

  /** A sentence that ends in a condition. */
  ending(lead: string, condition: Condition = {}, subject = this.scope.target): Said {
    return ending(lead, this.#clause(this.#test(condition, this.party(subject))));
  }

  /** A condition for the middle of a sentence. */
  aside(condition: Condition, subject: Party): string {
    const { clause, under } = this.#clause(this.#test(condition, this.party(subject)));
    return under ? `${clause}: ${inline(under)}` : clause;
  }

  /** The same as one line, with its lists. */
  line(lead: string, condition: Condition): string {
    return inline(this.defined(this.ending(lead, condition)));
  }

  /** Lines that follow from conditions, each on its own subject. */
  rule(lead: string, conditions: readonly (readonly [Condition, Party])[], then: () => Outline): Outline {
    const tests = conditions.map(([condition, subject]) => this.#test(condition, this.party(subject)));
    const { clause, under } = this.#clause(junction(true, tests));
    return [`${lead}${clause}:`, ...(under ? [under, this.connectives.then] : []), then()];
  }

  /** The effects that a rule holds. */
  held(effects: readonly EffectSpec[], changes: Partial<CardScope> = {}, place = this.place): Outline {
    const scope = { ...this.scope, ...changes, lists: this.#letters };
    return effects.flatMap((effect) => this.w.outline(effect, place, scope));
  }

  /** The effects that a rule runs, at a moment or on somebody else. */
  run(effects: readonly EffectSpec[], changes: Partial<CardScope>): Outline {
    return this.held(effects, changes, (changes.target ?? this.scope.target) === 'you' ? 'self' : 'ability');
  }

  /** Some lines, after those that define the lists which they name. */
  defined(said: Said): Said {
    return this.#lists.length > 0 ? [...this.#lists, said].flat() : said;
  }

  say({ each, isPlural }: Named, predicate: Predicate): string {
    return `${each} ${predicate[isPlural ? 1 : 0]}`;
  }

  #list(name: Named, test?: Test<Named>): Named {
    const [list, lead] = this.listed(this.#letters++, name, test !== undefined);
    this.#lists.push(ending(lead, test ? this.#clause(test) : { clause: '' }));
    return list;
  }

  #test({ who, ...condition }: Condition, subject: Named, isDenied = false): Test<Named> {
    // Where the rule has no other player, even an empty condition on him fails.
    const isOnlyOther = who === 'other' && Object.keys(condition).length === 0;
    if (who !== undefined && (isOnlyOther || !this.partyOf(who)))
      return this.#some(this.who(who, subject), condition, isDenied);
    const name = who === undefined ? subject : this.who(who);
    const { seems = {}, count, round = {}, and = [], or, not, ...plain } = condition;
    const bound = (word: 'atLeast' | 'atMost') => count?.[word] !== undefined && { [word]: [count.of, count[word]] };
    const { from, to, parity } = round;
    const rounds = from !== undefined && from === to ? { on: to, parity } : round;
    const inner = (part: Condition) => this.#test(part, name, isDenied);
    return junction(!isDenied, [
      ...this.#said({ ...plain, ...bound('atLeast'), ...bound('atMost'), ...rounds }, name, isDenied, false),
      ...this.#said(seems, name, isDenied, true),
      ...and.map(inner),
      ...listOf(or && junction(isDenied, or.map(inner))),
      ...listOf(not && this.#test(not, name, !isDenied)),
    ]);
  }

  #said(values: CardCondition, subject: Named, isDenied: boolean, seems: boolean): Test<Named>[] {
    const isLeaving =
      subject === this.party('leaver') ||
      subject === this.party('another') ||
      (this.scope.moment === 'left' && subject === this.target);
    const isStruck = this.scope.moment === 'attacked' && subject === this.target;
    return Object.entries(this.atoms).flatMap(([word, line]) => {
      const value = values[word as keyof CardCondition];
      if (value === undefined) return [];
      const said = line(value as never, { subject, isDenied, seems, isLeaving, isStruck });
      return typeof said === 'string' ? { clause: said } : { subject, predicate: said };
    });
  }

  #some(name: Named, condition: Condition, isDenied: boolean): Test<Named> {
    const such = this.party('such');
    const test = this.#test(condition, such);
    if ('parts' in test && test.isAll && test.parts.length === 0) return { clause: this.exists(name, isDenied) };
    const predicate = this.#predicateOf(test, such);
    if (predicate && name.many.length + predicate[0].length <= SHORT)
      return { clause: this.exists(name, isDenied, predicate) };
    const { clause, under } = this.#clause(test);
    return {
      clause: this.exists(name, isDenied, 'such') + (under ? clause : this.connectives.all),
      under: under ?? [`${capital(clause)}.`],
    };
  }

  /** A test as one predicate, if it says one or two things of this subject and nothing else. */
  #predicateOf(test: Test<Named>, subject: Named): Predicate | undefined {
    const parts = 'parts' in test ? test.parts : [test];
    const own = parts.flatMap((part) => ('subject' in part && part.subject === subject ? [part.predicate] : []));
    if (own.length === 0 || own.length > 2 || own.length < parts.length) return undefined;
    const joined = (form: 0 | 1) =>
      own.map((predicate) => predicate[form]).join(this.connectives['isAll' in test && test.isAll ? 'and' : 'or']);
    return [joined(0), joined(1)];
  }

  #clause(test: Test<Named>): Clause {
    if ('clause' in test) return test;
    if ('subject' in test) return { clause: this.say(test.subject, test.predicate) };
    const { isAll, parts } = test;
    const [first] = parts;
    if (!first) return { clause: this.connectives[isAll ? 'always' : 'never'] };
    const clauses = parts.map((part) => this.#clause(part));
    const predicate = 'subject' in first && this.#predicateOf(test, first.subject);
    const isPair = parts.length === 2 && parts.every((part) => !('parts' in part || 'under' in part));
    const row = predicate
      ? this.say(first.subject, predicate)
      : isPair && clauses.map(({ clause }) => clause).join(this.connectives[isAll ? 'and' : 'or']);
    if (row && row.length <= SHORT) return { clause: row };
    return { clause: this.connectives[isAll ? 'all' : 'any'], under: clauses.flatMap((clause) => ending('', clause)) };
  }
}
