// The terms in English.
import type { Purpose } from '../../model/meaning';
import type { Rounds } from '../../model/ruleset';
import type { CardPlace, Words } from '../../model/words';
import { apart, isCrowd, isOfSubject, isOwn, optionName, tagName } from './phrasing';
import { type AnyOf, type CardCondition, type Condition, type Crowd, type Lasts, listOf, type Who } from './terms';

export const PURPOSES: Record<Purpose, string> = {
  accuse: 'accusing',
  investigate: 'investigating',
  kill: 'killing',
  block: 'blocking',
  protect: 'protecting',
  watch: 'watching',
  help: 'helping',
  harm: 'harming',
  other: 'something else',
};

export const target = (place: CardPlace) => (isOwn(place) ? 'you' : 'the target');

/** A verb as it follows its subject: `verb('you', 'die')` is "you die", and with "the target" "the target dies". */
export const verb = (subject: string, plain: string, third = `${plain}s`) =>
  `${subject} ${subject === 'you' ? plain : third}`.trim();
export const be = (subject: string) => verb(subject, 'are', 'is');

/** Some players as they are counted: "everybody who is dead" becomes "players who are dead". */
export const plural = (crowd: string) =>
  crowd
    .replace(/^everybody else/, 'other players')
    .replace(/^everybody/, 'players')
    .replace(/\bwho visits\b/, 'who visit')
    .replace(/^each (target|living neighbour)/, '$1s')
    .replace(/\bis\b(?![^(]*\))/g, 'are');

export function during(lasts: Lasts): string {
  if (typeof lasts === 'number') return `for ${lasts} ${lasts === 1 ? 'phase' : 'phases'}, this one included`;
  return {
    night: 'for the night',
    day: 'for the coming day',
    'next-night': 'until the next night is over',
    game: 'for good',
  }[lasts];
}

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

/** Kinds of attack. */
export const kinds = (ids: AnyOf<string>, w: Words) => w.either(listOf(ids).map((id) => KINDS.get(id) ?? `“${id}”`));

function inRounds({ from = 1, to, parity }: Rounds): string {
  const span = from === to ? `${to}` : to === undefined ? from > 1 && `${from} or later` : `${from} to ${to}`;
  return `the round is ${[parity, span].filter(Boolean).join(' and ') || 'any'}`;
}

/** What is said of a subject: a state that follows "is", or a verb with its third person. */
type Predicate = string | readonly [plain: string, third: string];

/** Words terms for a rule that stands in some place. Where a player `isLeaving`, his status is what happens to him. */
export class English {
  constructor(
    private readonly w: Words,
    private readonly place: CardPlace,
    private readonly isLeaving = false,
  ) {}

  /** `of` is the player who is being asked about. */
  who(who: Who, of = target(this.place)): string {
    if (typeof who === 'string') return this.#crowd(who, of);
    const { among = 'everybody', where, pick, count = 1 } = who;
    const anchor = who.of === undefined ? of : this.who(who.of, of);
    const crowd = this.#crowd(among, anchor);
    const which = where ? `${crowd} ${this.#narrowing(crowd, where)}` : crowd;
    if (!pick) return which;
    const order = { first: 'by seat', next: `round the table from ${anchor}`, random: 'drawn by lot' }[pick];
    if (among === 'everybody' && count === 1)
      return `${pick === 'random' ? 'a' : `the ${pick}`} player ${order}${which.slice(crowd.length)}`;
    const some =
      count === 1 ? `one of ${plural(which).replace(/^(?!you|th)/, 'the ')}` : `each of ${count} ${plural(which)}`;
    return `${some} (${pick === 'random' ? '' : `the ${pick} `}${order})`;
  }

  holds(test: Condition, subject = target(this.place), isDenied = false): string {
    const { who } = test;
    const { own, others } = apart(test);
    const name = who === undefined ? subject : this.who(who, subject);
    const isMany = who !== undefined && isCrowd(who);
    const some = isMany
      ? name
          .replace(/^everybody/, 'somebody')
          .replace(/^each of/, 'one of')
          .replace(/^each/, 'a')
      : name;
    const clauses = this.#clauses(others, isMany ? 'that player' : name);
    const said = (each: Condition, denied: boolean) => this.#said(each, name === 'you', denied);
    if (isDenied && clauses.length === 0 && said(own, false) !== '') {
      if (!isMany) return `${name} ${said(own, true)}`;
      // Nobody is not so: everybody is.
      if (own.not && said({ ...own, not: {} }, false) === '') return `${name} ${said(own.not, false)}`;
      const none = some
        .replace(/^somebody/, 'nobody')
        .replace(/^one of/, 'none of')
        .replace(/^a /, 'no ');
      const state = said(own, false);
      return state.includes(' and ') ? `there is ${none} who ${state}` : `${none} ${state}`;
    }
    if (isDenied && others.or && clauses.length === 1 && who === undefined && said(own, false) === '')
      return others.or.map((each) => this.holds(each, subject, true)).join(' and ');
    if (isDenied) return `it is not so that ${this.holds(test, subject)}`;
    const first = said(own, false)
      ? `${some} ${said(own, false)}`
      : isMany || clauses.length === 0
        ? `there is ${some}`
        : '';
    return [first, ...clauses].filter(Boolean).join(' and ');
  }

  #narrowing(crowd: string, where: Condition): string {
    if (!isOfSubject(where)) return `(provided that ${this.holds(where, 'that player')})`;
    return `${crowd.includes(' who ') ? 'and ' : ''}${this.holds(where, 'who')}`;
  }

  #crowd(crowd: Crowd, anchor: string): string {
    return {
      actor: 'you',
      target: target(this.place),
      targets: 'each target',
      other: 'that player',
      visitors: `everybody ${anchor === 'you' ? '' : 'else '}who visits ${anchor}`,
      visited: `everybody visited by ${anchor}`,
      attackers: `everybody who attacked ${anchor}`,
      killers: `everybody whose attack killed ${anchor}`,
      neighbours: `each living neighbour of ${anchor.replace(/^you$/, 'yours').replace(/^them$/, 'theirs')}`,
      voters: `everybody who voted for ${anchor}`,
      victims: 'your team’s victim',
      jailed: `everybody ${this.w.voice.jailed}`,
      out: 'everybody out of the game',
      everybody: 'everybody in play',
    }[crowd];
  }

  #card({ role, like, faction, factionOf, side, tag }: CardCondition): string[] {
    const { w } = this;
    const any = <Value>(values: AnyOf<Value> | undefined, name: (value: Value) => string) =>
      w.either(listOf(values).map(name));
    const sides = { town: 'the town’s side', hostile: 'a hostile side', neutral: 'a neutral side' };
    const isNotTown = listOf(side).length === 2 && !listOf(side).includes('town');
    return [
      role && any(role, (id) => w.asRole(id) ?? w.role(id)),
      like && `any kind of ${any(like, w.role)}`,
      faction && `on the side of the ${any(faction, w.faction)}`,
      factionOf && `on the same side as the ${any(factionOf, w.role)}`,
      side && (isNotTown ? 'not on the town’s side' : `on ${any(side, (each) => sides[each])}`),
      tag && any(tag, (id) => (tagName(id, w) === 'gun' ? 'armed with a gun' : `marked “${tagName(id, w)}”`)),
    ].filter((each) => typeof each === 'string');
  }

  #predicates(test: Condition): Predicate[] {
    const { w, isLeaving } = this;
    const { seems, myTag, group, status, is, ally, named, can, did, was, kind, won } = test;
    const unless = (holds: boolean | undefined, state: string) =>
      holds !== undefined && `${holds ? '' : 'not '}${state}`;
    const aims = (purposes: AnyOf<Purpose>) => w.either(listOf(purposes).map((each) => PURPOSES[each]));
    const statuses = {
      alive: 'in play',
      dead: isLeaving ? 'killed' : 'dead',
      jailed: w.voice.jailed,
      removed: 'removed by the host',
    };
    const acts = (rest: string): Predicate => [`act ${rest}`, `acts ${rest}`];
    return [
      ...this.#card(test),
      ...(seems ? this.#card(seems).map((state) => `apparently ${state}`) : []),
      myTag && `marked “${tagName(myTag, w)}” by you`,
      group && `in the group ${w.either(listOf(group).map((id) => `“${w.group(id)}”`))}`,
      is && this.who(is),
      unless(ally, 'on your side'),
      unless(named, 'of the role that you name'),
      status && w.either(listOf(status).map((each) => statuses[each])),
      can && `capable of ${aims(can)}`,
      did && (did === 'anything' ? acts('tonight') : `out ${aims(did)} tonight`),
      was && `${was === 'killed' ? 'killed by an attack' : was}${isLeaving ? '' : ' tonight'}`,
      kind && `${isLeaving ? 'killed' : 'struck'} by ${kinds(kind, w)}`,
      unless(won, 'among the winners'),
    ].filter((each): each is Predicate => Boolean(each));
  }

  /** All that a condition says of its subject, as it follows "you" or a third person. */
  #said(test: Condition, isYou: boolean, isDenied: boolean): string {
    const stated = (predicate: Predicate) => {
      if (typeof predicate !== 'string')
        return isDenied ? `${isYou ? 'do' : 'does'} not ${predicate[0]}` : predicate[isYou ? 0 : 1];
      return `${isYou ? 'are' : 'is'} ${isDenied ? 'not ' : ''}${predicate}`.replace(/not (apparently )?not /, '$1');
    };
    const [all, any] = isDenied ? ([', or ', ' and '] as const) : ([' and ', ', or '] as const);
    const parts = [
      ...this.#predicates(test).map(stated),
      ...(test.and ?? []).map((each) => this.#said(each, isYou, isDenied)),
      test.or?.map((each) => this.#said(each, isYou, isDenied)).join(any),
      test.not && this.#said(test.not, isYou, !isDenied),
    ].filter((part): part is string => Boolean(part));
    return parts
      .map((part) => (parts.length > 1 && !isDenied && part.includes(', or ') ? `either ${part}` : part))
      .join(all);
  }

  #count({ of, atLeast, atMost }: NonNullable<Condition['count']>, subject: string): string {
    const players = (who: Who) => plural(this.who(who, subject));
    const size = (bound: number | Who) => (typeof bound === 'number' ? bound : `that of ${players(bound)}`);
    const bounds = [
      atLeast !== undefined && `at least ${size(atLeast)}`,
      atMost !== undefined && `at most ${size(atMost)}`,
    ];
    return `the number of ${players(of)} is ${bounds.filter(Boolean).join(' and ') || 'anything'}`;
  }

  #clauses({ wonBy, count, chance, round, phase, argument, and = [], or, not }: Condition, subject: string): string[] {
    const { w } = this;
    return [
      wonBy && `the winner is ${w.either(listOf(wonBy).map(w.faction))}`,
      count && this.#count(count, subject),
      round && inRounds(round),
      phase && `it is ${phase}`,
      argument && `you choose ${w.either(listOf(argument).map((each) => `“${optionName(each, w)}”`))}`,
      ...and.map((each) => this.holds(each, subject)),
      or && `either ${or.map((each) => this.holds(each, subject)).join(' or ')}`,
      not && this.holds(not, subject, true),
      chance !== undefined && `a ${Number((100 * chance).toFixed(1))}% chance comes up`,
    ].filter((clause) => typeof clause === 'string');
  }
}
