import type { LegalAction } from '../../model/game';
import type { Mutable } from '../../model/json';
import type { Power } from '../table/rulebook';
import type { Sitter } from '../table/sitter';
import { type Moment, whyNotTarget } from './legality';

/** An ability that a player may use now. Its candidates are listed only when asked for: checking a choice needs no list. */
export class Offer {
  readonly hasEnoughCandidates: boolean;
  #legal: LegalAction | undefined;

  constructor(
    private readonly moment: Moment,
    readonly actor: Sitter,
    readonly power: Power,
    private readonly pool: readonly Sitter[],
  ) {
    this.hasEnoughCandidates = this.#candidates(power.aim.min).length === power.aim.min;
  }

  get legal(): LegalAction {
    if (this.#legal) return this.#legal;
    const { id, aim, ability } = this.power;
    const legal: Mutable<LegalAction> = {
      ability: id,
      count: aim.count,
      candidates: Object.freeze(this.#candidates(this.pool.length)),
    };
    if (aim.min < aim.count) legal.min = aim.min;
    if (ability.compulsory) legal.compulsory = true;
    return (this.#legal = Object.freeze(legal));
  }

  #candidates(most: number): string[] {
    const candidates: string[] = [];
    for (const target of this.pool) {
      if (!whyNotTarget(this.moment, this.actor, this.power, target) && candidates.push(target.id) === most) break;
    }
    return candidates;
  }
}
