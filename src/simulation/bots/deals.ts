// The count of the ways to seat the hostile players, each weighed by how well it fits the evidence.

/** The players whose side has not been shown. Those of whom something is known or said are listed, the departed first. */
export interface Pool {
  readonly listed: number;
  readonly departed: number;
  /** The living of whom nothing is known. */
  readonly others: number;
  readonly hostiles: number;
  /** How many of those may be in play, given that the game goes on. */
  readonly fewestLiving: number;
  readonly mostLiving: number;
}

/** For each listed player, the likelihood of the evidence if he is harmless, and then if he is hostile. */
export type Evidence = number[];

const at = (values: readonly number[], index: number) => values[index] as number;

/** Counts deals by how many hostile players sit among the first so many, which takes no longer than players × hostiles. */
export class Deals {
  readonly #pool: Pool;
  readonly #width: number;
  /** Row `n`, column `h`: the weight of all ways to go on, if `h` of the first `n` listed players are hostile. */
  readonly #onward: number[];
  readonly #sofar: number[];

  constructor(pool: Pool) {
    const { listed, others, hostiles } = pool;
    this.#pool = pool;
    this.#width = Math.min(listed, hostiles) + 2;
    this.#onward = new Array<number>((listed + 1) * this.#width).fill(0);
    this.#sofar = new Array<number>(this.#width).fill(0);
    for (let rest = 0, ways = 1; rest <= Math.min(others, hostiles); ways *= (others - rest) / ++rest)
      if (hostiles - rest < this.#width - 1) this.#onward[listed * this.#width + hostiles - rest] = ways;
    this.#gate(listed);
  }

  /** Returns `weight` times the deals that fit, and adds to each listed player's entry the part in which he is hostile. */
  count(evidence: Evidence, weight: number, hostile: number[]): number {
    const { listed } = this.#pool;
    const [width, onward, sofar] = [this.#width, this.#onward, this.#sofar];
    for (let player = listed - 1; player >= 0; player--) {
      const [row, harmless, guilty] = [player * width, at(evidence, 2 * player), at(evidence, 2 * player + 1)];
      for (let seated = Math.min(player, width - 2); seated >= 0; seated--)
        onward[row + seated] =
          harmless * at(onward, row + width + seated) + guilty * at(onward, row + width + seated + 1);
      this.#gate(player);
    }
    sofar.fill(0)[0] = weight;
    for (let player = 0; player < listed; player++) {
      const [next, harmless, guilty] = [(player + 1) * width, at(evidence, 2 * player), at(evidence, 2 * player + 1)];
      let share = 0;
      for (let seated = Math.min(player, width - 2); seated >= 0; seated--) {
        // A way that leads nowhere has been barred by the gate.
        const ways = at(onward, next - width + seated) === 0 ? 0 : at(sofar, seated);
        share += ways * guilty * at(onward, next + seated + 1);
        sofar[seated + 1] = at(sofar, seated + 1) + ways * guilty;
        sofar[seated] = ways * harmless;
      }
      hostile[player] = at(hostile, player) + share;
    }
    return weight * at(onward, 0);
  }

  /** Between the departed and the living, bars the deals in which the game would be over. */
  #gate(row: number): void {
    const { departed, hostiles, fewestLiving, mostLiving } = this.#pool;
    if (row !== departed) return;
    for (let gone = 0; gone < this.#width; gone++)
      if (hostiles - gone < fewestLiving || hostiles - gone > mostLiving) this.#onward[row * this.#width + gone] = 0;
  }
}
