// What the table has seen and heard, folded for the count.
import { Knowledge } from '../../knowledge/knowledge';
import type { GameEvent } from '../../effects/events';
import type { EffectSet } from '../../model/effect-set';
import type { HeardClaim } from '../policy';

/** All that one player has told the town. */
export interface Testimony {
  /** The role that he last claimed. */
  role: string | undefined;
  /** Whether each other player of whom he has spoken is hostile, as he last said. */
  readonly reports: Map<string, boolean>;
  /** How often he has gone back on his word. */
  reversals: number;
  /** The day on which he first spoke. */
  readonly since: number;
  /** He first spoke when the town was about to jail him, or had. */
  readonly isCornered: boolean;
}

export class PublicHistory {
  readonly known: Knowledge;
  /** By speaker. */
  readonly testimonies = new Map<string, Testimony>();
  /** Those who were found dead in a morning, each with all who were found so on that morning. */
  readonly slain = new Map<string, readonly string[]>();
  /** By day, whom the town would have jailed if nobody had spoken. */
  readonly chiefs = new Map<number, string | undefined>();
  /** Whom an open action has named today, as a nomination does. */
  named: readonly string[] = [];
  /** The last night, and the last day, that has begun. */
  nights = 0;
  days = 0;
  /** How many had left when the last day ended. */
  outAtDusk = -1;
  isDay = false;
  /** While the morning's news is told, its dead so far. */
  #morning: string[] | undefined;
  /** The last night that each of the departed saw. */
  readonly #lastNights = new Map<string, number>();
  /** Those who have spoken while in play. */
  readonly #spoken = new Set<string>();

  constructor(effects: EffectSet) {
    this.known = new Knowledge(null, effects);
  }

  /** Says whether an event may change anybody's mind. */
  hear(event: GameEvent): boolean {
    const { type } = event;
    if (type === 'voted') return false;
    this.known.hear(event);
    if (type === 'summary') this.#morning = [];
    else if (type === 'eliminated') this.#seeOff(event);
    else if (type === 'revived') this.#lastNights.delete(event.player);
    else if (type === 'said' && event.claims && !this.known.out.has(event.actor)) this.#spoken.add(event.actor);
    else if (type === 'used') this.named = [...this.named, ...event.targets];
    else if (type === 'phase') return this.#open(event.phase);
    return type === 'eliminated' || type === 'revealed' || type === 'revived';
  }

  note({ by, day, player, role, hostile }: HeardClaim): void {
    // Anybody would say of himself that he is harmless.
    if (player === by && role === undefined) return;
    let testimony = this.testimonies.get(by);
    if (!testimony) {
      const isCornered = by === this.chiefs.get(day) || (!this.#spoken.has(by) && this.known.out.get(by) === 'jailed');
      testimony = { role: undefined, reports: new Map(), reversals: 0, since: day, isCornered };
      this.testimonies.set(by, testimony);
    }
    if (player === by) testimony.role = role;
    else {
      if (testimony.reports.get(player) === !hostile) testimony.reversals++;
      testimony.reports.set(player, hostile);
    }
  }

  /** The nights on which a player could have acted. */
  nightsOf(player: string): number {
    return this.#lastNights.get(player) ?? this.nights;
  }

  #seeOff({ player, status }: GameEvent<'eliminated'>): void {
    this.#lastNights.set(player, this.nights);
    if (!this.#morning || status !== 'dead') return;
    this.#morning.push(player);
    this.slain.set(player, this.#morning);
  }

  #open({ kind, number }: GameEvent<'phase'>['phase']): boolean {
    this.#morning = undefined;
    if (kind === 'day' ? number === this.days : number === this.nights) return false;
    if (this.isDay) this.outAtDusk = this.known.out.size;
    this.isDay = kind === 'day';
    this[kind === 'day' ? 'days' : 'nights'] = number;
    this.named = [];
    return true;
  }
}
