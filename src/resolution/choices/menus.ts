import { at } from '../../model/collections';
import type { LegalAction, OpenStage, Phase, Player } from '../../model/game';
import type { Mutable } from '../../model/json';
import type { Rules } from '../../model/rules';
import type { Power, Rulebook } from '../table/rulebook';
import type { Seating, Table } from '../table/table';
import { avoidsAllies, mayAct, type Moment, whyNotTarget, whyUnavailable } from './legality';

/** An ability that a player may use now. */
export interface Offer {
  readonly power: Power;
  readonly legal: LegalAction;
}

interface SharedOffer extends Offer {
  /** The faction that it was listed for, or `null` if it holds for anybody. */
  readonly faction: string | null;
}

/** What each player may do at one moment. Menus are listed on demand, and candidates once for all who share them. */
export class Menus implements Moment {
  readonly book: Rulebook;
  readonly seating: Seating;
  readonly rules: Rules;
  readonly phase: Phase;
  readonly stage: OpenStage | undefined;
  readonly #players: readonly Player[];
  readonly #bySeat: (readonly Offer[] | undefined)[];
  readonly #shared: SharedOffer[] = [];

  constructor(table: Table) {
    this.book = table.book;
    this.seating = table.seating;
    this.rules = table.rules;
    this.phase = table.phase;
    this.stage = table.stages[0];
    this.#players = [...table.players];
    this.#bySeat = new Array<undefined>(table.players.length);
  }

  of(seat: number): readonly Offer[] {
    return (this.#bySeat[seat] ??= this.#list(at(this.#players, seat)));
  }

  offer(seat: number, ability: string): Offer | undefined {
    return this.of(seat).find(({ power }) => power.id === ability);
  }

  #list(player: Player): Offer[] {
    const offers: Offer[] = [];
    if (!mayAct(this, player)) return offers;
    for (const power of this.book.powersOf(player)) {
      if (whyUnavailable(this, player, power)) continue;
      const offer = this.#offer(player, power);
      if (offer.legal.candidates.length >= power.aim.min) offers.push(offer);
    }
    return offers;
  }

  #offer(actor: Player, power: Power): Offer {
    const { self, repeat, marked } = power.aim;
    const faction = avoidsAllies(this, actor, power) ? actor.faction : null;
    // A list is the same for every actor if it takes in everybody, or leaves out his whole faction.
    const isShared = !power.untargeted && repeat && marked === undefined && self === (faction === null);
    const known = isShared && this.#shared.find((offer) => offer.power === power && offer.faction === faction);
    if (known) return known;
    const offer = { power, faction, legal: this.#describe(actor, power) };
    if (isShared) this.#shared.push(offer);
    return offer;
  }

  #describe(actor: Player, power: Power): LegalAction {
    const { count, min } = power.aim;
    const ballot = power === this.book.vote ? this.stage?.candidates : undefined;
    const pool = ballot?.map((id) => at(this.#players, this.seating.get(id) ?? -1)) ?? this.#players;
    const candidates: string[] = [];
    for (const target of pool) if (!whyNotTarget(this, actor, power, target)) candidates.push(target.id);
    const legal: Mutable<LegalAction> = { ability: power.id, count, candidates: Object.freeze(candidates) };
    if (min < count) legal.min = min;
    if (power.ability.compulsory) legal.compulsory = true;
    return Object.freeze(legal);
  }
}
