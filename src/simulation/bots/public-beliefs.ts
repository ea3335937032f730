import { effectSetOf } from '../../effects/built-in';
import type { RoleFacts } from '../../facts/roles';
import { type Rulebook, rulebookOf } from '../../facts/rulebook';
import { must } from '../../model/collections';
import type { EffectSet } from '../../model/effect-set';
import type { PlainBot } from '../policy';
import type { Mail } from '../post';
import { Belief, type Standpoint } from './belief';
import { CRITICAL_MARGIN, HiddenCards } from './hidden-cards';
import { PublicHistory } from './public-history';
import { readingsOf } from './readings';
import { type RoleCounts, roleCountsOf } from './role-counts';

/** A suspect who is this likely to be hostile is not worth waiting on. */
const CONVINCING = 0.6;
/** A player learns next to nothing from his own card if the table doubts him less than this, or if he is one of so many unknowns. */
const NEGLIGIBLE = 0.05;
const CROWD = 8;

/** All that is worked out anew when a card is shown, a claim is made or a phase begins. */
interface Weighed {
  readonly hidden: HiddenCards;
  readonly table: Belief;
  /** By side and player. Those of whom nothing is known share an entry. */
  readonly standpoints: Map<string, Belief>;
  readonly margin: number;
  wouldWait: boolean | undefined;
}

/** What anybody can work out from the square. It is given no secret and no lot, so all of a game's bots can share one. */
export class PublicBeliefs {
  readonly effects: EffectSet;
  readonly history: PublicHistory;
  counts: RoleCounts;
  readonly #square: PlainBot['square'];
  #weighed: Weighed | undefined;
  #eventsRead = 0;
  #claimsRead = 0;

  constructor(square: PlainBot['square']) {
    this.effects = effectSetOf(square.effects);
    this.history = new PublicHistory(this.effects, square.players);
    this.#square = square;
    this.counts = roleCountsOf(rulebookOf(square.ruleset, this.effects), square);
  }

  catchUp({ events, claims }: Mail): void {
    const { ruleset } = this.#square;
    let isNews = ruleset !== this.book.ruleset.data;
    if (isNews) this.counts = roleCountsOf(rulebookOf(ruleset, this.effects), this.#square);
    while (this.#eventsRead < events.length)
      if (this.history.hear(must(events[this.#eventsRead++]), this.book)) isNews = true;
    if (isNews || this.#claimsRead < claims.length) this.#weighed = undefined;
    while (this.#claimsRead < claims.length) this.history.note(must(claims[this.#claimsRead++]));
  }

  get book(): Rulebook {
    return this.counts.book;
  }

  get hidden(): HiddenCards {
    return this.#now.hidden;
  }

  /** What a spectator believes. */
  get table(): Belief {
    return this.#now.table;
  }

  /** Whether the dead are not shown, so that no claim is ever settled by a card. */
  get isDark(): boolean {
    return this.#square.rules.reveal === 'none';
  }

  get living(): readonly string[] {
    return this.history.living;
  }

  /** Those who may be voted for now, or later today. */
  get ballot(): readonly string[] {
    const { stage } = this.history;
    const listed = stage?.candidates && this.book.ruleset.stage(stage.id).ballot ? stage.candidates : undefined;
    return listed?.filter((player) => this.isLiving(player)) ?? this.living;
  }

  /** By how many the harmless are expected to outnumber the hostile. */
  get margin(): number {
    return this.#now.margin;
  }

  /** The town can afford one wrong verdict at most. */
  get isNearEnd(): boolean {
    return this.margin <= 2 * CRITICAL_MARGIN;
  }

  get isCritical(): boolean {
    return this.margin <= CRITICAL_MARGIN;
  }

  /** Whether a town that waits withholds its votes. Where it can acquit, it first hears one suspect on the stand. */
  get canAbstain(): boolean {
    const { voteNobody, majority } = this.#square.rules;
    return voteNobody || majority !== 'none' || (this.counts.hasTrials && this.history.hasHeardCase);
  }

  /**
   * Whether the town would rather jail nobody. At an even table that costs it no verdict in the end, and buys a night's
   * news. It is not done on good evidence, far from the end, or twice with nobody gone.
   */
  get wouldWait(): boolean {
    const { known, outAtDusk, living } = this.history;
    const isMoving = this.#square.rules.nights && known.out.size > outAtDusk;
    if (!isMoving || living.length % 2 === 1 || this.margin <= 0 || !this.isNearEnd) return false;
    return (this.#now.wouldWait ??= this.living.every((player) => this.guiltOf(player) < CONVINCING));
  }

  isLiving(player: string): boolean {
    return !this.history.known.out.has(player);
  }

  guiltOf(player: string): number {
    return this.table.guiltOf(player);
  }

  /** What a player believes, who knows his own card. */
  seenFrom(player: string, as: Standpoint): Belief {
    const { table, hidden, standpoints } = this.#now;
    const isListed = hidden.places.has(player);
    if (as === 'honest' && !isListed && hidden.pool.others > CROWD) return table;
    const doubt = hidden.speakers.has(player) ? 1 - table.chanceAmong('honest', player) : table.guiltOf(player);
    if (hidden.unmasked.has(player) || !this.isLiving(player) || (as === 'honest' && doubt < NEGLIGIBLE)) return table;
    const key = isListed ? `${as} ${player}` : as;
    let belief = standpoints.get(key);
    if (!belief) standpoints.set(key, (belief = table.seenFrom(player, as)));
    return belief;
  }

  /**
   * The chance that a player is an honest source of results. It is halved if he only has some now and then or, in the
   * dark, only a name that the town can trust.
   */
  worthOf(player: string): number {
    if (!this.history.testimonies.has(player)) return 0;
    const honest = this.table.chanceAmong('honest', player);
    const source = this.sourceClaimedBy(player);
    return source === 'checker' ? honest : source || this.isDark ? honest / 2 : 0;
  }

  roleClaimedBy(player: string): RoleFacts | undefined {
    return this.book.role(this.history.testimonies.get(player)?.role);
  }

  /** Whoever gives results without naming his role is taken for a checker. */
  sourceClaimedBy(player: string): RoleFacts['source'] {
    const testimony = this.history.testimonies.get(player);
    if (!testimony) return undefined;
    const role = this.book.role(testimony.role);
    return role ? role.source : testimony.reports.size > 0 ? 'checker' : undefined;
  }

  /** The living who have called a player hostile. */
  accusersOf(player: string): string[] {
    const accusers: string[] = [];
    for (const [speaker, { reports }] of this.history.testimonies)
      if (reports.get(player) && this.isLiving(speaker)) accusers.push(speaker);
    return accusers;
  }

  /** Whether the town is about to jail a player, or has heard him accused. */
  isInDanger(player: string): boolean {
    return this.history.isAboutToBeJailed(player) || this.accusersOf(player).length > 0;
  }

  get #now(): Weighed {
    return (this.#weighed ??= this.#weigh());
  }

  #weigh(): Weighed {
    const hidden = new HiddenCards(this.counts, this.history, this.#square.rules);
    const table = new Belief(readingsOf(hidden), hidden);
    const margin = this.living.length - 2 * Math.round(table.foes + hidden.helpers);
    return { hidden, table, margin, standpoints: new Map(), wouldWait: undefined };
  }
}
