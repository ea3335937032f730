// What is left of the lineup once the cards that have been shown are taken out, and who may hold it.
import { sum } from '../../model/collections';
import type { Rules } from '../../model/rules';
import type { RoleCounts, Class } from './role-counts';
import type { Evidence, Pool } from './deals';
import type { RoleFacts } from '../../facts/roles';
import type { PublicHistory, Testimony } from './public-history';

/** How likely a check is to be wrong for a reason that the lineup does not show, and a witness to blame a bystander. */
const MISHAP = 0.004;
const BYSTANDER = 0.1;
/** How much less likely a hostile player is to be killed at night: where only his own clan kills, and where others do. */
const FRATRICIDE = 0.01;
const CROSSFIRE = 0.5;
/** A clan kills every night and the town's killers seldom, so a night's only victim is most likely the clan's. */
const LONE_VICTIM = 0.05;

/** With no greater lead than this, one wrong verdict and the night after it lose the town the game. */
export const CRITICAL_MARGIN = 2;

export class HiddenCards {
  readonly pool: Pool;
  /** The place of each listed player in the pool. */
  readonly places = new Map<string, number>();
  /** Those whose words are worth weighing. */
  readonly speakers = new Map<string, Testimony>();
  /** The living whose side is shown: 1 if it is hostile, or else 0. */
  readonly unmasked = new Map<string, number>();
  /** Living players who are shown to be hostile. */
  readonly exposed: number;
  /** How many helpers to expect among the living. */
  readonly helpers: number;
  /** Harmless players, and helpers, whose role is not shown. */
  readonly harmless: number;
  /** Whether anybody has left whose role is neither shown nor claimed, and the chance that a given card was killed so. */
  readonly hasUnheard: boolean;
  readonly shareSlain: number;
  /** Whether a checker with a result would have spoken: a protector would shield him, a helper would take his name, or there is no time to wait. */
  readonly isCheckerDue: boolean;
  readonly isCritical: boolean;
  readonly #shown: RoleFacts[] = [];
  readonly #counted = new Map<Class, number>();

  constructor(
    readonly counts: RoleCounts,
    readonly history: PublicHistory,
    readonly rules: Rules,
  ) {
    const { cards, out } = history.known;
    const { book } = counts;
    let sided = 0;
    let hostileShown = 0;
    let harmlessShown = 0;
    const unheard: string[] = [];
    cards.forEach(({ role, faction }, player) => {
      if (faction === undefined) return;
      const shown = book.role(role);
      const isHostile = book.sideOf(faction) === 'hostile' && !(shown && counts.isOf(shown, 'helper'));
      sided++;
      if (shown?.kinds.length || shown?.isSpecial) this.#shown.push(shown);
      if (isHostile) hostileShown++;
      else if (role !== undefined) harmlessShown++;
      else if (out.has(player) && !history.testimonies.has(player)) unheard.push(player);
      if (!out.has(player)) this.unmasked.set(player, Number(book.sideOf(faction) === 'hostile'));
    });
    if (out.size > sided - this.unmasked.size) for (const player of out.keys()) this.#list(player);
    for (const player of this.places.keys()) if (!history.testimonies.has(player)) unheard.push(player);
    const exposed = sum([...this.unmasked.values()]);
    const departed = this.places.size;
    for (const [speaker, testimony] of history.testimonies) this.#admit(speaker, testimony);

    const living = counts.size - out.size;
    const fewestLiving = exposed > 0 ? 0 : 1;
    const hostiles = Math.min(
      Math.max(Math.round(counts.room('hostile', hostileShown)), fewestLiving),
      counts.size - sided,
    );
    const isByParity = rules.victory === 'parity' && counts.hasOneClan;
    const most = isByParity ? Math.ceil(living / 2) - 1 + Math.ceil(this.room('uncounted')) : living;
    const listed = this.places.size;
    this.pool = {
      listed,
      departed,
      hostiles,
      fewestLiving,
      others: counts.size - sided - listed,
      mostLiving: most - exposed,
    };
    this.exposed = exposed;
    this.helpers = (this.room('helper') * living) / (living + departed);
    this.harmless = Math.max(counts.size - hostileShown - hostiles - harmlessShown, 1);
    // One who was jailed had the chance to speak first, and with last words so had the slain.
    const slain = rules.lastWords ? 0 : unheard.filter((player) => history.slain.has(player)).length;
    this.shareSlain = slain / (slain + living);
    this.hasUnheard = unheard.length > 0 && !rules.lastWords;
    this.isCritical = living - 2 * (Math.min(hostiles + exposed, most) + this.helpers) <= CRITICAL_MARGIN;
    this.isCheckerDue = this.room('protector') >= 0.5 || this.helpers >= 0.5 || this.isCritical;
  }

  /** How many of a class to expect among the cards that are not shown, once so many are taken. */
  room(of: Class, taken = 0): number {
    const { counts } = this;
    let shown = this.#counted.get(of);
    if (shown === undefined)
      this.#counted.set(of, (shown = this.#shown.filter((role) => counts.isOf(role, of)).length));
    // An heir steps in once a holder may have left.
    const mayHaveLeft = shown > 0 || this.history.known.out.size > this.history.known.cards.size;
    return counts.room(of, Math.max(shown + taken - (mayHaveLeft ? counts.heirsTo(of) : 0), 0));
  }

  /** Whether one whom a protector shields is sure to see the morning. */
  get isShieldSure(): boolean {
    const { counts } = this;
    return (
      counts.isDisclosed &&
      counts.hasOneClan &&
      !this.hasUnheard &&
      this.room('protector') >= 1 &&
      this.room('piercer') === 0
    );
  }

  /** The role that a speaker is shown to have, or else claims. */
  roleOf(speaker: string): RoleFacts | undefined {
    const { known, testimonies } = this.history;
    return this.counts.book.role(known.cards.get(speaker)?.role ?? testimonies.get(speaker)?.role);
  }

  isShownHostile(player: string): boolean {
    return this.counts.book.sideOf(this.history.known.cards.get(player)?.faction) === 'hostile';
  }

  /** What is known before any claim is weighed. */
  evidence(): Evidence {
    const evidence: Evidence = [];
    for (const player of this.places.keys()) evidence.push(1, this.#oddsOfFate(player));
    return evidence;
  }

  /** How often an honest report is wrong of a harmless player, and of a hostile one. */
  errorsOf(isSure: boolean): { falseCharge: number; falseAlibi: number } {
    const { counts } = this;
    const weight = counts.isDisclosed ? 1 : 1 / 4;
    const part = (of: Class, among: number) => Math.min((weight * counts.room(of, 0)) / among, 1 / 2);
    const floor = isSure ? MISHAP : BYSTANDER;
    return {
      falseCharge: floor + part('misleading', counts.size),
      falseAlibi: floor + part('masked', Math.max(counts.room('hostile', 0), 1)),
    };
  }

  /** How much likelier a player was to be killed at night, if he was, for being hostile. */
  #oddsOfFate(player: string): number {
    const victims = this.history.slain.get(player);
    if (!victims) return 1;
    if (!this.counts.hasOneClan) return CROSSFIRE;
    return this.counts.room('killer', 0) === 0 ? FRATRICIDE : victims.length === 1 ? LONE_VICTIM : CROSSFIRE;
  }

  #list(player: string): void {
    if (this.history.known.cards.get(player)?.faction === undefined && !this.places.has(player))
      this.places.set(player, this.places.size);
  }

  /** Nothing is learnt from one who is shown to be hostile, or from a claim that half of the table could make. */
  #admit(speaker: string, testimony: Testimony): void {
    const shown = this.history.known.cards.get(speaker)?.role;
    const role = this.roleOf(speaker);
    const reports = (!role || role.source !== undefined) && testimony.reports.size > 0;
    if (
      this.isShownHostile(speaker) ||
      !(reports || (shown === undefined && (role?.isSpecial || testimony.confession)))
    )
      return;
    this.speakers.set(speaker, testimony);
    this.#list(speaker);
    if (reports) for (const player of testimony.reports.keys()) this.#list(player);
  }
}
