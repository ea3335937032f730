// What the table has seen and heard.
import type { GameEvent } from '../../effects/events';
import type { Rulebook } from '../../facts/rulebook';
import { Knowledge } from '../../knowledge/knowledge';
import type { EffectSet } from '../../model/effect-set';
import { statesKnowledge } from '../../model/schemas/speech';
import { isHostileBy } from '../answers';
import type { HeardClaim } from '../policy';
import { PastVotes } from './past-votes';
import { Tally } from './tally';

/** All that one player has told the town. */
export interface Testimony {
  /** The harmless role that he last claimed. */
  role: string | undefined;
  /** He has said that he is hostile himself, and perhaps with which role. */
  confession: { readonly role?: string | undefined } | undefined;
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
  readonly pastVotes = new PastVotes();
  /** Today's count or, at night, yesterday's. */
  tally = new Tally();
  /** Whom an open action has named today, as a nomination does. */
  named: readonly string[] = [];
  /** The last night, and the last day, that has begun. */
  nights = 0;
  days = 0;
  /** How many had left when the last day ended. */
  outAtDusk = -1;
  isDay = false;
  /** Whether a stage of today has been about some players only, as a trial is. */
  hasHeardCase = false;
  stage: GameEvent<'phase'>['stage'] | undefined;
  living: readonly string[];
  readonly #players: readonly string[];
  /** While the morning's news is told, its dead so far. */
  #morning: string[] | undefined;
  /** The last night that each of the departed saw. */
  readonly #lastNights = new Map<string, number>();
  /** Whether each who has claimed anything was cornered when he first did. */
  readonly #cornered = new Map<string, boolean>();

  constructor(effects: EffectSet, players: readonly string[]) {
    this.known = new Knowledge(null, effects);
    this.living = this.#players = [...players];
  }

  /** Says whether an event may change anybody's chance of being hostile. */
  hear(event: GameEvent, book: Rulebook): boolean {
    const { type } = event;
    if (type === 'voted') this.tally.set(event.actor, event.target ?? undefined);
    else if (type === 'unvoted') this.tally.set(event.actor, undefined);
    else if (type === 'said') this.#hearSpeech(event, book);
    else {
      this.known.hear(event);
      if (type === 'phase') return this.#open(event);
      if (type === 'summary') this.#morning = [];
      else if (type === 'used') this.named = [...this.named, ...event.targets];
      else if (type === 'revived') this.#welcome(event.player);
      else if (type === 'eliminated') this.#seeOff(event, book);
    }
    return type === 'eliminated' || type === 'revealed' || type === 'revived';
  }

  note({ by, day, player, role, hostile }: HeardClaim): void {
    // Anybody would say of himself that he is harmless.
    if (player === by && role === undefined && !hostile) return;
    let testimony = this.testimonies.get(by);
    if (!testimony) {
      const isCornered = this.#cornered.get(by) ?? false;
      testimony = { role: undefined, confession: undefined, reports: new Map(), reversals: 0, since: day, isCornered };
      this.testimonies.set(by, testimony);
    }
    if (player !== by) {
      if (testimony.reports.get(player) === !hostile) testimony.reversals++;
      testimony.reports.set(player, hostile);
    } else if (hostile) testimony.confession = { role };
    else testimony.role = role;
  }

  /** The nights on which a player could have acted. */
  nightsOf(player: string): number {
    return this.#lastNights.get(player) ?? this.nights;
  }

  isAboutToBeJailed(player: string): boolean {
    return this.isDay && this.tally.threatens(player, this.living.length);
  }

  /** Whether a living player has claimed a role to save himself from the vote. */
  isRefuge(role: string): boolean {
    for (const [speaker, testimony] of this.testimonies)
      if (testimony.isCornered && testimony.role === role && !this.known.out.has(speaker)) return true;
    return false;
  }

  #hearSpeech({ actor, claims = [] }: GameEvent<'said'>, { ruleset }: Rulebook): void {
    const { tally, known } = this;
    for (const claim of claims) {
      const { player, vote, opinion } = claim;
      if (statesKnowledge(claim) && !this.#cornered.has(actor))
        this.#cornered.set(actor, this.isAboutToBeJailed(actor) || known.out.get(actor) === 'jailed');
      if (known.out.has(actor) || known.out.has(player)) continue;
      if (opinion && isHostileBy(ruleset.data, claim, actor)) tally.doubted.push(player);
      if (vote) tally.set(actor, player);
      else if (vote === false && tally.targets.get(actor) === player) tally.set(actor, undefined);
    }
  }

  #welcome(player: string): void {
    this.#lastNights.delete(player);
    this.living = this.#players.filter((each) => !this.known.out.has(each));
  }

  #seeOff({ player, status }: GameEvent<'eliminated'>, book: Rulebook): void {
    this.#lastNights.set(player, this.nights);
    this.living = this.living.filter((each) => each !== player);
    if (this.#morning && status === 'dead') {
      this.#morning.push(player);
      this.slain.set(player, this.#morning);
    }
    const side = book.sideOf(this.known.cards.get(player)?.faction);
    this.pastVotes.review(player, side && side === 'hostile');
    this.tally.remove(player);
  }

  #open({ phase: { kind, number }, stage }: GameEvent<'phase'>): boolean {
    this.#morning = undefined;
    this.stage = stage;
    this.hasHeardCase ||= stage.candidates !== undefined;
    if (kind === 'day' ? number === this.days : number === this.nights) return false;
    if (this.isDay) this.outAtDusk = this.known.out.size;
    this.isDay = kind === 'day';
    this[this.isDay ? 'days' : 'nights'] = number;
    this.named = [];
    this.hasHeardCase = false;
    if (this.isDay) this.pastVotes.add((this.tally = new Tally()));
    return true;
  }
}
