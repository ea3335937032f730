// Turns what was seen of a player into clues about the role that he was dealt.
import { addTo, groupBy, must } from '../../model/collections';
import type { Rules } from '../../model/rules';
import type { Seats } from '../../resolution/state/seats';
import type { Cast, Fate, Roles } from '../cast';
import type { Census, Clue, Dealt, Group } from '../count/clue';
import { conjuncts, isThreshold, type Logic, replaced } from '../count/logic';
import type { Sighting } from '../sides';
import { isNightly, type Risk } from '../../facts/risks';
import type { Card } from '../../facts/rulebook';
import type { Span, Timeline } from '../timeline';

/** Whether something could be: `true`, `false`, or only with another player, who was dealt one of these roles, in play. */
export type Excuse = boolean | Roles;

/** Whether any of several things could be. */
export function anyOf(excuses: readonly Excuse[]): Excuse {
  if (excuses.includes(true)) return true;
  const roles = new Set(excuses.flatMap((excuse) => (typeof excuse === 'boolean' ? [] : [...excuse])));
  return roles.size > 0 && roles;
}

/** A player held a card that passes a test. */
interface Held {
  readonly player: string;
  readonly test: (card: Card, fate: Fate) => Excuse;
}

/** A census that can be taken at any moment. */
export interface Test {
  readonly groups: readonly Roles[];
  readonly holds: Census['holds'];
}

/** What is given, whatever the lineup. */
export interface Given {
  readonly viewer: string | null;
  readonly rules: Rules;
  readonly seats: Seats;
  readonly timeline: Timeline;
  /** The stage being held, unless the game is over. */
  readonly stage: string | undefined;
}

/** The clues about one cast. */
export class Inquiry {
  /** By player, what has been seen of his card. */
  readonly sightings = new Map<string, Sighting[]>();
  readonly #clues: Clue[] = [];
  /** By seat, the roles that it cannot have been dealt. */
  readonly #ruledOut = new Map<number, Set<Fate>>();

  constructor(
    readonly cast: Cast,
    readonly given: Given,
  ) {}

  get clues(): Clue[] {
    const ruledOut = [...this.#ruledOut].map(([seat, roles]) => ({ seats: this.#noneOf(seat, roles) }));
    return [...ruledOut, ...this.#clues];
  }

  /** The roles that are not yet ruled out for a player. */
  fatesOf(player: string): Fate[] {
    const ruledOut = this.#ruledOut.get(this.given.seats.seatOf(player));
    return this.cast.fates.filter((fate) => !ruledOut?.has(fate));
  }

  /** A player was dealt a role that passes a test. */
  dealt(player: string, test: (card: Card, fate: Fate) => boolean): void {
    const seat = this.given.seats.seatOf(player);
    const failed = this.fatesOf(player).filter((fate) => !test(this.cast.book.card(fate.dealt), fate));
    if (failed.length === 0) return;
    this.#ruledOut.set(seat, new Set([...(this.#ruledOut.get(seat) ?? []), ...failed]));
  }

  /** Notes what was seen of a player's card, from which his side now follows. */
  sighted(player: string, span: Span, test: Held['test']): void {
    addTo(this.sightings, player, { span, test: (card, fate) => test(card, fate) !== false });
  }

  /** At some time in a span, a player held a card that passes a test. */
  held(player: string, span: Span, test: Held['test']): void {
    this.sighted(player, span, test);
    const seat = this.given.seats.seatOf(player);
    const wasIn = this.given.timeline.order.indexOf(seat) >= span.since;
    const doubts = new Map<Fate, Census>();
    this.dealt(player, (_, fate) => {
      const verdict = this.#verdictOn(fate, { ...span, wasIn }, test);
      if (typeof verdict !== 'boolean') doubts.set(fate, verdict);
      return verdict !== false;
    });
    const keyOf = ([, { moment, groups, needs }]: [Fate, Census]) => [moment, needs, groups].join();
    for (const alike of groupBy(doubts, keyOf).values())
      this.#clues.push({ seats: this.#noneOf(seat, new Set(alike.map(([fate]) => fate))), census: must(alike[0])[1] });
  }

  /** The same, of several players at once. What cannot be so at all was misread, and proves nothing. */
  heldTogether(logic: Logic<Held>, span: Span): void {
    for (const part of typeof logic === 'boolean' ? [] : conjuncts(logic)) {
      if (!isThreshold(part)) {
        this.held(part.player, span, part.test);
        continue;
      }
      const helpers = new Set<Fate>();
      const excuses = replaced(part, ({ player, test }) => {
        const byFate = this.cast.fates.map((fate) => anyOf([...fate.cards.keys()].map((card) => test(card, fate))));
        for (const excuse of byFate) if (typeof excuse === 'object') for (const fate of excuse) helpers.add(fate);
        return { seat: this.given.seats.seatOf(player), byFate };
      });
      const dealt = (isEnough: (excuse: Excuse) => boolean) =>
        replaced(excuses, ({ seat, byFate }) => ({ seat, roles: byFate.map(isEnough) }));
      this.#clues.push({ seats: dealt((excuse) => excuse !== false) });
      if (helpers.size > 0)
        this.#clues.push({ seats: dealt((excuse) => excuse === true), census: this.#need(span.since, helpers) });
    }
  }

  /** Somebody who was dealt one of these roles was in play. */
  present(moment: number, roles: Roles): void {
    this.#clues.push({ seats: false, census: this.#need(moment, roles) });
  }

  /** A test held at a moment. */
  counted(moment: number, { groups, holds }: Test): void {
    this.#clues.push({ seats: false, census: { moment, groups: groups.map((roles) => this.#group(roles)), holds } });
  }

  /** Whether one of these could have touched a player tonight. */
  anyAtWork(risks: readonly Risk[], fate: Fate): Excuse {
    return anyOf(
      risks.map(({ on, ability, role }) => {
        if (on === 'holder' || !ability || !isNightly(this.cast.book.ruleset, ability)) return true;
        const holders = this.cast.whoMay((card) => card.role === role);
        return holders.has(fate) || holders;
      }),
    );
  }

  #verdictOn(
    fate: Fate,
    { since, until, wasIn }: Span & { wasIn: boolean },
    test: (card: Card, fate: Fate) => Excuse,
  ): boolean | Census {
    const ways = [...fate.cards].map(([card, vacancy]) => ({ excuse: test(card, fate), vacancy }));
    const open = ways.filter(({ excuse }) => excuse !== false);
    const [first] = open;
    if (!first) return false;
    // A card that waits for a vacancy came only after those who could hold nothing else had left.
    const { vacancy } = first;
    if (vacancy && open.every((way) => way.vacancy === vacancy) && !this.given.timeline.hasReturns) {
      const holders = this.cast.whoMust(({ role, faction }) => role === vacancy || faction === vacancy);
      return { moment: until, groups: [this.#group(holders)], holds: ([count]) => count === 0 };
    }
    const excuse = anyOf(open.map((way) => way.excuse));
    if (typeof excuse === 'boolean') return excuse;
    // If he is one of them himself, there must be two.
    return this.#need(since, excuse, wasIn && excuse.has(fate) ? 2 : 1);
  }

  #need(moment: number, roles: Roles, needs = 1): Census {
    return { moment, groups: [this.#group(roles)], holds: ([count = 0]) => count >= needs, needs };
  }

  #noneOf(seat: number, roles: Roles): Dealt {
    return { seat, roles: this.cast.fates.map((fate) => !roles.has(fate)) };
  }

  #group(roles: Roles): Group {
    return this.cast.fates.map((fate) => roles.has(fate));
  }
}
