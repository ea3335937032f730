// What the players' cards would have to be for a term of the rule language to come out one way or the other.
import { type AnyOf, type Condition, type Crowd, listOf, type Selection, type Who } from '../../effects/language/terms';
import { meets } from '../../facts/conditions';
import type { Card } from '../../facts/rulebook';
import { addTo } from '../../model/collections';
import type { Purpose } from '../../model/meaning';
import type { CompiledAbility } from '../../resolution/state/ability';
import type { Entry } from '../timeline';
import type { Inquiry } from './inquiry';
import { all, any, not, ofCard, type Proposition, soMany, surely, UNKNOWN } from './propositions';

/** Whether each player is one of a crowd, in seat order. Those who surely are not may be left out. */
type Members = ReadonlyMap<string, Proposition>;

/** Whom a term's own words mean, and the action's argument, as far as the hearer of a result knows. */
export type Known = Readonly<Partial<Record<'actor' | 'target' | 'other' | 'argument', string | undefined>>> & {
  readonly targets?: readonly string[];
};

const mapped = (members: Members, change: (isIn: Proposition, player: string) => Proposition): Members =>
  new Map([...members].map(([player, isIn]) => [player, change(isIn, player)]));

export class Terms {
  readonly #answers = new Map<Condition, Map<string, Proposition>>();
  readonly #ids: readonly string[];

  constructor(
    readonly inquiry: Inquiry,
    readonly entry: Entry,
    readonly known: Known,
  ) {
    this.#ids = inquiry.given.seats.ids;
  }

  /** The players whom a term means, starting from a subject who may be unknown, and who meet a condition. */
  found(who: Who, subject: string | undefined, condition?: Condition): Members {
    const {
      among = 'everybody',
      of,
      where,
      pick,
      count = 1,
    }: Selection = typeof who === 'string' ? { among: who } : who;
    const anchors = of === undefined ? this.#just(subject) : this.found(of, subject);
    const isAnybody = of === undefined ? surely(true) : any(anchors.values());
    let members =
      among === 'neighbours' ? this.#neighboursOf(anchors) : mapped(this.#crowd(among), (isIn) => all(isAnybody, isIn));
    members = this.#meeting(members, where);
    if (pick === 'first') members = this.#firstOf(members, this.#ids, count);
    else if (pick === 'next' && of === undefined && subject !== undefined) {
      const inPlay = mapped(members, (isIn, player) => all(isIn, this.#isInPlay(player)));
      members = this.#firstOf(inPlay, this.#roundFrom(subject), count);
    } else if (pick) members = mapped(members, (isIn) => all(isIn, UNKNOWN));
    return this.#meeting(members, condition);
  }

  #meeting(members: Members, condition: Condition | undefined): Members {
    return condition
      ? mapped(members, (isIn, id) => (isIn.yes ? all(isIn, this.#holds(condition, id)) : isIn))
      : members;
  }

  #everybody(isIn: (player: string) => Proposition): Members {
    return new Map(this.#ids.map((player) => [player, isIn(player)]));
  }

  #just(player: string | undefined): Members {
    return player === undefined ? this.#everybody(() => UNKNOWN) : new Map([[player, surely(true)]]);
  }

  #isInPlay(player: string): Proposition {
    return this.entry.passing.has(player) ? UNKNOWN : surely(!this.entry.out.has(player));
  }

  #crowd(crowd: Exclude<Crowd, 'neighbours'>): Members {
    if (crowd === 'actor' || crowd === 'target' || crowd === 'other') return this.#just(this.known[crowd]);
    const { targets } = this.known;
    if (crowd === 'targets' && targets) return this.#everybody((player) => surely(targets.includes(player)));
    if (crowd === 'everybody') return this.#everybody((player) => this.#isInPlay(player));
    if (crowd === 'out') return this.#everybody((player) => not(this.#isInPlay(player)));
    if (crowd === 'jailed') return this.#everybody((player) => all(not(this.#isInPlay(player)), UNKNOWN));
    return this.#everybody((player) => (crowd === 'visitors' ? this.#may(player, 'anything') : UNKNOWN));
  }

  #roundFrom(player: string): string[] {
    const seat = this.#ids.indexOf(player);
    return [...this.#ids.slice(seat + 1), ...this.#ids.slice(0, seat)];
  }

  #neighboursOf(anchors: Members): Members {
    const ways = new Map<string, Proposition[]>();
    for (const [anchor, isAnchor] of anchors) {
      const round = isAnchor.yes ? this.#roundFrom(anchor) : [];
      for (const side of [round, round.toReversed()]) {
        let isReached = isAnchor;
        for (const player of side) {
          addTo(ways, player, all(isReached, this.#isInPlay(player)));
          isReached = all(isReached, not(this.#isInPlay(player)));
          if (!isReached.yes) break;
        }
      }
    }
    return new Map(this.#ids.flatMap((player) => (ways.has(player) ? [[player, any(ways.get(player) ?? [])]] : [])));
  }

  #firstOf(members: Members, order: readonly string[], count: number): Members {
    const queue = order.map((player) => members.get(player) ?? surely(false));
    return mapped(members, (isIn, player) => {
      const place = order.indexOf(player);
      return all(surely(place >= 0), isIn, not(soMany(count, queue.slice(0, place))));
    });
  }

  /** Remembered, or every level of nesting would multiply the work. */
  #holds(condition: Condition, subject: string): Proposition {
    const answers = this.#answers.get(condition) ?? new Map<string, Proposition>();
    const { who, ...test } = condition;
    const answer =
      answers.get(subject) ?? (who ? any(this.found(who, subject, test).values()) : this.#holdsFor(test, subject));
    this.#answers.set(condition, answers.set(subject, answer));
    return answer;
  }

  #holdsFor(condition: Condition, player: string): Proposition {
    const { and = [], or, not: denied, count, is, status, ally, named, can, did, group, ...ofHisCard } = condition;
    const { risks } = this.inquiry.cast;
    const holds = (part: Condition) => this.#holds(part, player);
    const truthFor = (card: Card, look: Card) => meets(risks, ofHisCard, card, look);
    const parts = [
      Object.keys(ofHisCard).length > 0 &&
        ofCard(
          player,
          (card, _, look) => truthFor(card, look) > 0,
          (card, _, look) => truthFor(card, look) < 1,
        ),
      ...and.map(holds),
      or && any(or.map(holds)),
      denied && not(holds(denied)),
      count && this.#fitsCount(count, player),
      is && (this.found(is, this.known.target).get(player) ?? surely(false)),
      status && any(listOf(status).map((each) => this.#hasStatus(player, each))),
      ally !== undefined && (ally ? this.#isAlly(player) : not(this.#isAlly(player))),
      named !== undefined && (named ? this.#isNamed(player) : not(this.#isNamed(player))),
      can && this.#can(player, can),
      did && this.#may(player, did),
      group && this.#isInGroup(player, group),
    ];
    return all(...parts.filter((part) => typeof part === 'object'));
  }

  #fitsCount({ of, atLeast = 0, atMost = Infinity }: NonNullable<Condition['count']>, player: string): Proposition {
    const listed = (who: Who) => [...this.found(who, player).values()];
    const counted = listed(of);
    // There are as many of these as of those if, with the players who are not of those, they match the whole list.
    const areAsMany = (these: Proposition[], those: Proposition[]) =>
      soMany(those.length, [...these, ...those.map(not)]);
    return all(
      typeof atLeast === 'number' ? soMany(atLeast, counted) : areAsMany(counted, listed(atLeast)),
      typeof atMost === 'number' ? not(soMany(atMost + 1, counted)) : areAsMany(listed(atMost), counted),
    );
  }

  #hasStatus(player: string, status: string): Proposition {
    return status === 'alive' ? this.#isInPlay(player) : all(not(this.#isInPlay(player)), UNKNOWN);
  }

  #isAlly(player: string): Proposition {
    const { actor } = this.known;
    if (actor === undefined || actor === player) return actor === player ? surely(true) : UNKNOWN;
    const factions = this.inquiry.cast.factions.filter(({ solo }) => !solo);
    return any(
      factions.map(({ id }) => all(this.#holds({ faction: id }, actor), this.#holds({ faction: id }, player))),
    );
  }

  #isNamed(player: string): Proposition {
    const { argument } = this.known;
    return argument === undefined ? UNKNOWN : this.#holds({ like: argument }, player);
  }

  /** Whether he has done something for a purpose, for which he needs such an ability. */
  #may(player: string, purpose: AnyOf<Purpose> | 'anything'): Proposition {
    return ofCard(player, (card, fate) => this.inquiry.cast.isAble(card, fate, serves(purpose)));
  }

  #can(player: string, purpose: AnyOf<Purpose>): Proposition {
    return { ...this.#may(player, purpose), no: { player, test: (card) => !card.abilities.some(serves(purpose)) } };
  }

  #isInGroup(player: string, groups: AnyOf<string>): Proposition {
    const isBornInto = ({ role }: Card) => listOf(groups).some((group) => group === role.data.circle);
    const mayJoin = this.inquiry.cast.has('join');
    return ofCard(
      player,
      (card) => mayJoin || isBornInto(card),
      (card) => !isBornInto(card),
    );
  }
}

const serves =
  (wanted: AnyOf<Purpose> | 'anything') =>
  ({ purposes, isVote }: CompiledAbility) =>
    !isVote && (wanted === 'anything' || listOf(wanted).some((purpose) => purposes.includes(purpose)));
