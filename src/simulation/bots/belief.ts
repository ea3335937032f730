// From readings to chances.
import { sum } from '../statistics';
import { Deals, type Pool } from './deals';
import type { HiddenCards } from './hidden-cards';
import type { Odds } from './past-votes';
import type { Reading } from './readings';

/** What a player knows himself to be, or would have the town think. */
export type Standpoint = 'honest' | 'helper' | 'hostile';

/** Chances that are equal must compare so, in whatever order they were summed. */
const rounded = (chance: number) => Math.round(chance * 1e6) / 1e6;

/** The readings and the pool that are left once a player's own card is taken as known. */
function narrowed(readings: readonly Reading[], hidden: HiddenCards, player: string, as: Standpoint) {
  const { pool, places } = hidden;
  const place = places.get(player) ?? pool.listed;
  const isSpeaker = hidden.speakers.has(player);
  const fits = ({ honest, helpers }: Reading) =>
    !isSpeaker || as === 'hostile' || (as === 'honest' ? honest : helpers).includes(player);
  const known = (reading: Reading) => {
    const evidence = places.has(player) ? [...reading.evidence] : [...reading.evidence, 1, 1];
    evidence[2 * place + Number(as !== 'hostile')] = 0;
    return { ...reading, evidence };
  };
  const listed = places.has(player) ? pool : { ...pool, listed: pool.listed + 1, others: pool.others - 1 };
  return [readings.filter(fits).map(known), listed] as const;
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

  constructor(readings: readonly Reading[], hidden: HiddenCards, pool: Pool = hidden.pool, odds?: Odds) {
    const deals = new Deals(pool);
    const weights = new Array<number>(pool.listed).fill(0);
    const counts = readings.map(({ evidence, weight }) => deals.count(evidence, weight, weights));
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
    const [readings, pool] = narrowed(this.#readings, this.#hidden, player, as);
    const own = new Belief(readings, this.#hidden, pool, this.#odds);
    return own.isSound ? own : this;
  }

  /** The chance that a living player is hostile, and no mere helper. */
  guiltOf(player: string): number {
    const chance = this.#shareOf(player);
    const odds = chance * (this.#odds.get(player) ?? 1);
    return rounded(odds / (odds + 1 - chance));
  }

  get highestGuilt(): number {
    return (this.#highestGuilt ??= Math.max(...this.#hidden.history.living.map((player) => this.guiltOf(player))));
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
