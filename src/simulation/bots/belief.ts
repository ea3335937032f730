// From readings to chances.
import { sum } from '../../model/collections';
import { Deals, type Evidence } from './deals';
import type { HiddenCards } from './hidden-cards';
import type { Odds } from './past-votes';
import type { Reading } from './readings';

/** What a player knows himself to be, or would have the town think. */
export type Standpoint = 'honest' | 'helper' | 'hostile';

/** Chances that are equal must compare so, in whatever order they were summed. */
const rounded = (chance: number) => Math.round(chance * 1e6) / 1e6;

interface OwnCard {
  readonly place: number;
  readonly isHostile: boolean;
}

/** The evidence, once a player's side is certain. */
function knowing(evidence: Evidence, { place, isHostile }: OwnCard): Evidence {
  const known = evidence.slice();
  if (known.length === 2 * place) known.push(1, 1);
  known[2 * place + Number(!isHostile)] = 0;
  return known;
}

/** The chances that follow from what has been shown, claimed and voted. */
export class Belief {
  /** Whether any deal fits. None does where roles have changed hands, or the lineup was guessed wrong. */
  readonly isSound: boolean;
  /** How many hostile players to expect among the living, helpers aside. */
  readonly foes: number;
  readonly #hidden: HiddenCards;
  readonly #readings: readonly Reading[];
  /** The chance of each reading, that each listed player is hostile, and that anybody else is. */
  readonly #chances: number[];
  readonly #listed: number[];
  readonly #others: number;
  readonly #odds: Odds;
  #highestGuilt: number | undefined;

  /** Only {@link seenFrom} passes a card that is known, and the odds that the table gives past votes. */
  constructor(readings: readonly Reading[], hidden: HiddenCards, own?: OwnCard, odds?: Odds) {
    const { listed, departed, others, hostiles, fewestLiving, mostLiving } = hidden.pool;
    // One of whom nothing was known is listed last.
    const added = Number(own?.place === listed);
    const pool = { listed: listed + added, departed, others: others - added, hostiles, fewestLiving, mostLiving };
    const deals = new Deals(pool);
    const weights = new Array<number>(pool.listed).fill(0);
    const counts = readings.map(({ evidence, weight }) =>
      deals.count(own ? knowing(evidence, own) : evidence, weight, weights),
    );
    const total = sum(counts);
    const share = pool.hostiles / Math.max(pool.listed + pool.others, 1);
    this.isSound = total > 0 && total < Infinity;
    this.#hidden = hidden;
    this.#readings = readings;
    this.#chances = counts.map((count) => (this.isSound ? count / total : 0));
    this.#listed = weights.map((weight) => (this.isSound ? weight / total : share));
    this.#others = Math.max(pool.hostiles - sum(this.#listed), 0) / Math.max(pool.others, 1);
    this.foes = pool.hostiles - sum(this.#listed.slice(0, pool.departed)) + hidden.exposed;
    this.#odds = odds ?? hidden.history.pastVotes.oddsGiven((departed) => this.#shareOf(departed));
  }

  /** What a player who shares this belief makes of it, knowing his own card. */
  seenFrom(player: string, as: Standpoint): Belief {
    const { speakers, places, pool } = this.#hidden;
    const readings = this.#readings.filter(({ honest, helpers }) => {
      if (as === 'hostile') return true;
      if (speakers.has(player)) return (as === 'honest' ? honest : helpers).includes(player);
      return as === 'honest' || this.#hidden.room('helper', helpers.length) > 0;
    });
    const card = { place: places.get(player) ?? pool.listed, isHostile: as === 'hostile' };
    const own = new Belief(readings, this.#hidden, card, this.#odds);
    return own.isSound ? own : this;
  }

  /** The chance that a living player is hostile, and no mere helper. */
  guiltOf(player: string): number {
    const chance = this.#shareOf(player);
    const odds = chance * (this.#odds.get(player) ?? 1);
    return rounded(odds / (odds + 1 - chance));
  }

  get highestGuilt(): number {
    const higher = (highest: number, player: string) => Math.max(highest, this.guiltOf(player));
    return (this.#highestGuilt ??= this.#hidden.history.living.reduce(higher, 0));
  }

  /** The chance that a speaker is what he says, or that he is a helper. */
  chanceAmong(kind: 'honest' | 'helpers', player: string): number {
    if (!this.#hidden.speakers.has(player)) return 0;
    let chance = 0;
    this.#readings.forEach((reading, index) => {
      if (reading[kind].includes(player)) chance += this.#chances[index] as number;
    });
    return rounded(chance);
  }

  /** The share of the deals in which a player is hostile. */
  #shareOf(player: string): number {
    const { places, unmasked } = this.#hidden;
    const place = places.get(player);
    return place === undefined ? (unmasked.get(player) ?? this.#others) : (this.#listed[place] as number);
  }
}
