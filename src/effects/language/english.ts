// The terms in English.
import type { Purpose } from '../../model/meaning';
import { nameIn } from '../../model/ruleset';
import { capital } from '../../model/words';
import { optionName, tagName } from './naming';
import {
  type AnyParty,
  type Asked,
  type AtomLines,
  type Name,
  Phrasing,
  type Predicate,
  type Several,
} from './phrasing';
import { type AnyOf, type Lasts, listOf, type Selection, type Who } from './terms';

export const PURPOSES: Record<Purpose, string> = {
  accuse: 'accusing',
  investigate: 'investigating',
  kill: 'killing',
  block: 'blocking',
  protect: 'protecting',
  watch: 'watching',
  help: 'helping',
  harm: 'harming',
  other: 'doing something else',
};

const aimOf = (purpose: Purpose) => (purpose === 'other' ? 'do something else' : purpose);

export const SIDES = { town: 'the town’s side', hostile: 'a hostile side', neutral: 'a neutral side' };

export const times = (count: number) => ['once', 'twice'][count - 1] ?? `${count} times`;

const KINDS = new Map(
  Object.entries({
    poison: 'poison',
    explosion: 'an explosion',
    duel: 'a duel',
    shot: 'a gunshot',
    bite: 'a bite',
    team: 'a team’s attack',
  }),
);

interface Noun extends Name {
  readonly none: string;
  /** It ends in a clause with "who", which another may join. */
  readonly hasClause?: boolean;
}

const one = (name: string): Noun => ({ each: name, some: name, many: name, none: `nobody who is ${name}` });

const PARTIES: Record<AnyParty, Noun> = {
  you: { ...one('you'), isPlural: true },
  target: one('the target'),
  first: one('the first target'),
  holder: one('its holder'),
  each: one('this player'),
  previous: one('the previous player'),
  attacker: one('the attacker'),
  visitor: one('the visitor'),
  leaver: one('that player'),
  another: one('another player'),
  other: one('the other player'),
  such: { ...one('them'), each: 'they', isPlural: true },
  hearer: one('them'),
};

/** Everybody of whom this is true. */
const everybody = (single: string, plural = single, hasClause = false): Noun => ({
  each: `everybody ${single}`,
  some: `somebody ${single}`,
  none: `nobody ${single}`,
  many: `players ${plural}`,
  hasClause,
});

const each = (noun: string, rest = ''): Noun => ({
  each: `each ${noun}${rest}`,
  some: `a ${noun}${rest}`,
  none: `no ${noun}${rest}`,
  many: `${noun}s${rest}`,
});

const is = (state: string, { isDenied, seems }: Asked<Noun>, holds = true): Predicate => {
  const not = isDenied === holds ? 'not ' : '';
  return seems
    ? [`seems ${not}to be ${state}`, `seem ${not}to be ${state}`]
    : [`is ${not}${state}`, `are ${not}${state}`];
};

export class English extends Phrasing<Noun> {
  /** The target with a verb, as the start of a sentence: "You die", "The target dies". */
  does(plain: string, third = `${plain}s`, subject = this.target): string {
    return capital(this.say(subject, [third, plain]));
  }

  get is(): string {
    return this.does('are', 'is');
  }

  /** An ability's own line may lack its subject. */
  get attacks(): string {
    return this.scope.target === 'target' || this.isOwn ? 'Attacks' : 'You attack';
  }

  /** The target as an object, and as an owner. */
  get him(): string {
    return this.target.some;
  }

  get his(): string {
    return this.isOwn ? 'your' : `${this.him}’s`;
  }

  during(lasts: Lasts): string {
    if (typeof lasts === 'number') return `for ${lasts} ${lasts === 1 ? 'phase' : 'phases'}, this one included`;
    return {
      night: 'for the night',
      day: 'for the coming day',
      'next-night': 'until the next night is over',
      game: 'for good',
    }[lasts];
  }

  /** Kinds of attack: by the ruleset's names, or else by the usual ones. */
  kinds(ids: AnyOf<string>): string {
    return this.#any(ids, (id) => this.w.text(nameIn(this.w.ruleset, 'kinds', id)) ?? KINDS.get(id) ?? `“${id}”`);
  }

  party(party: AnyParty): Noun {
    return PARTIES[party];
  }

  protected readonly connectives = {
    and: ' and ',
    or: ', or ',
    all: 'all of these hold',
    any: 'any of these holds',
    always: 'anything at all is so',
    never: 'the impossible happens',
    then: 'Then:',
  };

  protected crowd(crowd: Several, of: Noun): Noun {
    const [whom, others] = [of.some, of === PARTIES.you ? '' : 'else '];
    const who = (single: string, plural = single) => everybody(`who ${single}`, `who ${plural}`, true);
    return {
      targets: each('target'),
      visitors: {
        ...everybody(`${others}who visits ${whom}`, '', true),
        many: `${others && 'other '}players who visit ${whom}`,
      },
      visited: everybody(`visited by ${whom}`),
      attackers: who(`attacked ${whom}`),
      killers: who(`killed ${whom}`),
      neighbours: each('living neighbour', ` of ${of === PARTIES.you ? 'yours' : whom === 'them' ? 'theirs' : whom}`),
      voters: who(`voted for ${whom}`),
      victims: { ...each('victim', ' of your team'), each: 'your team’s victim', some: 'your team’s victim' },
      jailed: who(`was ${this.w.voice.jailed}`, `were ${this.w.voice.jailed}`),
      out: everybody('out of the game'),
      everybody: everybody('in play'),
    }[crowd];
  }

  protected narrowed(name: Noun, [third, plural]: Predicate): Noun {
    if (name.each === name.some)
      return { ...name, ...one(`${name.each} (if ${name.isPlural ? 'you' : 'they'} ${plural})`), hasClause: false };
    const who = name.hasClause ? 'and who' : 'who';
    const add = (form: string, predicate = third) => `${form} ${who} ${predicate}`;
    const many = add(name.many, plural);
    return { ...name, each: add(name.each), some: add(name.some), none: add(name.none), many, hasClause: true };
  }

  protected picked({ many, some }: Noun, pick: NonNullable<Selection['pick']>, count: number, from: Noun): Noun {
    const how = {
      first: 'the first by seat',
      next: `the next round the table from ${from.some}`,
      random: 'drawn by lot',
    };
    const whom = `${count === 1 ? 'one' : count} of ${many === some ? '' : 'the '}${many} (${how[pick]})`;
    return count === 1
      ? one(whom)
      : { ...one(whom), each: `each of ${whom}`, some: `one of ${whom}`, none: `none of ${whom}` };
  }

  protected listed(index: number, { many }: Noun, hasCondition: boolean): [Noun, string] {
    const letter = (index + 10).toString(36).toUpperCase();
    return [everybody(`on list ${letter}`), `List ${letter} is of ${many}${hasCondition ? ', provided that ' : ''}`];
  }

  protected exists({ some, none, hasClause }: Noun, isDenied: boolean, predicate?: Predicate | 'such'): string {
    const there = `there is ${isDenied ? none : some}`;
    if (predicate === undefined) return there;
    if (predicate === 'such') return `${there} for whom `;
    return isDenied || hasClause ? `${there} ${hasClause ? 'and ' : ''}who ${predicate[0]}` : `${some} ${predicate[0]}`;
  }

  #any<Value>(values: AnyOf<Value>, name: (value: Value) => string): string {
    return this.w.either(listOf(values).map(name));
  }

  #compared([of, bound]: readonly [Who, number | Who], relation: string, subject: Noun): string {
    const size = typeof bound === 'number' ? bound : `that of ${this.who(bound, subject).many}`;
    return `the number of ${this.who(of, subject).many} is ${relation} ${size}`;
  }

  protected readonly atoms: AtomLines<Noun> = {
    role: (ids, asked) =>
      is(
        this.#any(ids, (id) => this.w.asRole(id) ?? this.w.role(id)),
        asked,
      ),
    like: (ids, asked) => is(`any kind of ${this.#any(ids, this.w.role)}`, asked),
    faction: (ids, asked) => is(`on the side of the ${this.#any(ids, this.w.faction)}`, asked),
    factionOf: (ids, asked) => is(`on the same side as the ${this.#any(ids, this.w.role)}`, asked),
    side: (sides, asked) =>
      new Set(listOf(sides)).size === 2 && !listOf(sides).includes('town')
        ? is(`on ${SIDES.town}`, asked, false)
        : is(`on ${this.#any(sides, (side) => SIDES[side])}`, asked),
    tag: (ids, asked) => is(`marked ${this.#any(ids, (id) => `“${tagName(id, this.w)}”`)}`, asked),
    myTag: (id, asked) => is(`marked “${tagName(id, this.w)}” by you`, asked),
    group: (ids, asked) => is(`in the group ${this.#any(ids, (id) => `“${this.w.group(id)}”`)}`, asked),
    is: (who, asked) => {
      const name = this.who(who);
      return name.hasClause ? this.say(asked.subject, is(name.some, asked)) : is(name.some, asked);
    },
    nth: (place, asked) =>
      is(['the first one picked', 'the second one picked'][place - 1] ?? `pick number ${place}`, asked),
    ally: (holds, asked) => is('on your side', asked, holds),
    named: (holds, asked) => is('of the role that you name', asked, holds),
    status: (statuses, asked) => {
      const dead = asked.isLeaving ? 'killed' : 'dead';
      const states = { alive: 'in play', dead, jailed: this.w.voice.jailed, removed: 'removed by the host' };
      return is(
        this.#any(statuses, (status) => states[status]),
        asked,
      );
    },
    can: (purposes, asked) => is(`able to ${this.#any(purposes, aimOf)}`, asked),
    did: (purposes, { isDenied }) => {
      const rest = `${purposes === 'anything' ? '' : ` to ${this.#any(purposes, aimOf)}`} tonight`;
      return isDenied ? [`does not act${rest}`, `do not act${rest}`] : [`acts${rest}`, `act${rest}`];
    },
    was: (was, asked) =>
      is(`${was === 'killed' ? 'killed by an attack' : was}${asked.isLeaving ? '' : ' tonight'}`, asked),
    kind: (ids, asked) =>
      asked.isStruck
        ? `it ${is(this.kinds(ids), asked)[0]}`
        : is(`${asked.isLeaving ? 'killed' : 'struck'} by ${this.kinds(ids)}`, asked),
    won: (holds, asked) => is('among the winners', asked, holds),
    wonBy: (ids, asked) => `the winner ${is(this.#any(ids, this.w.faction), asked)[0]}`,
    atLeast: (count, { isDenied, subject }) => this.#compared(count, isDenied ? 'less than' : 'at least', subject),
    atMost: (count, { isDenied, subject }) => this.#compared(count, isDenied ? 'more than' : 'at most', subject),
    on: (round, asked) => `it ${is(`round ${round}`, asked)[0]}`,
    from: (round, { isDenied }) => (isDenied ? `it is before round ${round}` : `it is round ${round} or later`),
    to: (round, { isDenied }) => (isDenied ? `it is after round ${round}` : `it is round ${round} or earlier`),
    parity: (parity, asked) => `the round ${is(parity, asked)[0]}`,
    phase: (phase, asked) => `it ${is(phase, asked)[0]}`,
    argument: (ids, { isDenied }) =>
      `you ${isDenied ? 'do not ' : ''}choose ${this.#any(ids, (id) => `“${optionName(id, this.w)}”`)}`,
    chance: (chance, { isDenied }) =>
      `a ${Number((100 * chance).toFixed(1))}% chance ${isDenied ? 'does not come' : 'comes'} up`,
  };
}
