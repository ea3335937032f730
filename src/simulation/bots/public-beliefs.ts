import { effectSetOf } from '../../effects/built-in';
import { must, sortBy } from '../../model/collections';
import type { EffectSet } from '../../model/effect-set';
import type { PossibleLineup } from '../../model/ruleset';
import type { Dice } from '../dice';
import type { PlainBot } from '../policy';
import type { Mail } from '../post';
import { type RoleCounts, roleCountsOf } from './role-counts';
import type { RoleFacts } from '../../facts/roles';
import { type Rulebook, rulebookOf } from '../../facts/rulebook';
import { PublicHistory } from './public-history';
import { CRITICAL_MARGIN, HiddenCards } from './hidden-cards';
import { type Belief, weigh } from './weigh';

/** What jailing an honest checker costs beyond a wasted day, while there are days to spare. */
const CHECKER_WORTH = 0.3;
/** A suspect who is this likely to be hostile is not worth waiting on. */
const CONVINCING = 0.6;
/** Chances that differ by less are equal. */
const GRAIN = 1e-6;

/** What anybody can work out from the square. It is given no secret, so all of a game's bots share one. */
export class PublicBeliefs {
  readonly effects: EffectSet;
  readonly history: PublicHistory;
  counts: RoleCounts;
  readonly #square: PlainBot['square'];
  readonly #lineups: readonly PossibleLineup[];
  readonly #dice: Dice;
  #weighed: { readonly hidden: HiddenCards; readonly belief: Belief } | undefined;
  #suspects: readonly string[] | undefined;
  #hasUnweighed = false;
  #eventsRead = 0;
  #claimsRead = 0;

  constructor(square: PlainBot['square'], dice: Dice) {
    // A square that was made by hand may have only its `lineup`.
    const { lineup = {}, lineups = Object.keys(lineup).length > 0 ? [{ lineup, chance: 1 }] : [] } = square as Partial<
      typeof square
    >;
    this.effects = effectSetOf(square.effects);
    this.history = new PublicHistory(this.effects);
    this.#square = square;
    this.#lineups = lineups;
    this.#dice = dice;
    this.counts = this.#countsNow();
  }

  /** While the word goes round, speakers go by what the table thought at dawn, which is weighed once for them all. */
  catchUp({ events, claims }: Mail, isTalking: boolean): void {
    if (this.#square.ruleset !== this.book.ruleset.data) {
      this.counts = this.#countsNow();
      this.#forget();
    }
    while (this.#eventsRead < events.length) if (this.history.hear(must(events[this.#eventsRead++]))) this.#forget();
    while (this.#claimsRead < claims.length) {
      const claim = must(claims[this.#claimsRead++]);
      if (claim.day === this.history.days) this.#noteDawn();
      this.history.note(claim);
      this.#hasUnweighed = true;
    }
    this.#noteDawn();
    if (!isTalking && this.#hasUnweighed) this.#forget();
  }

  get book(): Rulebook {
    return this.counts.book;
  }

  get hidden(): HiddenCards {
    return this.#weigh().hidden;
  }

  /** Whether the dead are not shown, so that no claim is ever settled by a card. */
  get isDark(): boolean {
    return this.#square.rules.reveal === 'none';
  }

  get livingCount(): number {
    return this.counts.size - this.history.known.out.size;
  }

  /** Whom the town would have jailed if nobody had spoken today. */
  get chiefAtDawn(): string | undefined {
    return this.history.chiefs.get(this.history.days);
  }

  /** By how many the harmless are expected to outnumber the hostile. */
  get margin(): number {
    return this.livingCount - 2 * Math.round(this.#weigh().belief.foes);
  }

  /** The town can afford one wrong verdict at most. */
  get isNearEnd(): boolean {
    return this.margin <= 2 * CRITICAL_MARGIN;
  }

  get isCritical(): boolean {
    return this.margin <= CRITICAL_MARGIN;
  }

  /**
   * Whether the town would rather jail nobody. At an even table that costs it no verdict in the end, and buys a night's
   * news. It is not done on good evidence, far from the end, or twice with nobody gone.
   */
  get wouldWait(): boolean {
    const { livingCount, history, margin } = this;
    const [chief = ''] = this.suspects;
    const isMoving = this.#square.rules.nights && history.known.out.size > history.outAtDusk;
    return isMoving && livingCount % 2 === 0 && margin > 0 && this.isNearEnd && this.guiltOf(chief) < CONVINCING;
  }

  /**
   * The living, the best to jail first. Among equals a lot stands in for the day's talk, which settles on somebody: a
   * town that scattered its votes would be outvoted by any clan.
   */
  get suspects(): readonly string[] {
    if (this.#suspects) return this.#suspects;
    const worth = this.isCritical ? 0 : CHECKER_WORTH;
    const { hostile, others } = this.#weigh().belief;
    const rankOf = (player: string) =>
      Math.round((worth * this.worthOf(player) - this.guiltOf(player) + others) / GRAIN);
    // Most players are as suspect as any other, and need no sorting.
    const [before, usual, after]: [string[], string[], string[]] = [[], [], []];
    for (const player of [...(this.#square.order ?? this.#dice.sample(this.#square.players, Infinity))]) {
      if (!this.isLiving(player)) continue;
      const rank = hostile.has(player) ? rankOf(player) : 0;
      (rank < 0 ? before : rank > 0 ? after : usual).push(player);
    }
    return (this.#suspects = sortBy(before, rankOf).concat(usual, sortBy(after, rankOf)));
  }

  isLiving(player: string): boolean {
    return !this.history.known.out.has(player);
  }

  /** The chance that a player is hostile. */
  guiltOf(player: string): number {
    const { hostile, others } = this.#weigh().belief;
    return hostile.get(player) ?? others;
  }

  /**
   * The chance that a player is an honest source of results. It is halved if he only has some now and then or, in the
   * dark, only a name that the town can trust.
   */
  worthOf(player: string): number {
    const honest = this.#weigh().belief.honest.get(player);
    if (honest === undefined) return 0;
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

  get #canWait(): boolean {
    const { rules, ruleset } = this.#square;
    return (
      rules.voteNobody || rules.majority !== 'none' || this.effects.purposesOf(ruleset.effects ?? []).includes('accuse')
    );
  }

  #forget(): void {
    this.#weighed = this.#suspects = undefined;
    this.#hasUnweighed = false;
  }

  #noteDawn(): void {
    const { days, isDay, chiefs } = this.history;
    if (isDay && !chiefs.has(days)) chiefs.set(days, this.#canWait && this.wouldWait ? undefined : this.suspects[0]);
  }

  #countsNow(): RoleCounts {
    const { ruleset, players } = this.#square;
    return roleCountsOf(rulebookOf(ruleset, this.effects), this.#lineups, players.length);
  }

  #weigh() {
    if (this.#weighed) return this.#weighed;
    const hidden = new HiddenCards(this.counts, this.history, this.#square.rules);
    return (this.#weighed = { hidden, belief: weigh(hidden) });
  }
}
