// What votes say of the voters, once it comes out on which side their target was.
import { NONE } from '../../model/json';
import type { Tally } from './tally';

/** How far the odds move: for the first to vote against an enemy, for one whom an enemy voted against, and for a wrong vote. */
const FIRST_ACCUSER = 1;
const ENEMY_OF_ENEMY = 0.3;
const WRONG_VOTE = 0.3;
/** How many days' votes are remembered, and of how many players who left with their side unknown. */
const DAYS = 4;
const UNSETTLED = 8;

/** How much likelier each player is to be hostile. One who is missing has 1. */
export type Odds = ReadonlyMap<string, number>;

/** What a vote does to one player's odds, if the player who has left was harmless, and if he was hostile. */
interface Sign {
  readonly player: string;
  readonly ifHarmless: number;
  readonly ifHostile: number;
}

function addSigns(signs: Sign[], { targets, voters }: Tally, departed: string): void {
  const against = voters.get(departed) ?? NONE;
  const share = against.length / Math.max(targets.size, 1);
  const add = (player: string, ifHarmless: number, ifHostile: number) => signs.push({ player, ifHarmless, ifHostile });
  // A wrong vote that everybody cast says nothing of anybody.
  against.forEach((voter, place) => add(voter, 1 + WRONG_VOTE * (1 - share), 1 / (1 + FIRST_ACCUSER / (place + 1))));
  if (share > 0) targets.forEach((target, voter) => target !== departed && add(voter, 1, 1 + share));
  const victim = targets.get(departed);
  if (victim !== undefined) add(victim, 1, 1 / (1 + ENEMY_OF_ENEMY));
}

function apply(odds: Map<string, number>, signs: readonly Sign[], guilt: number): void {
  for (const { player, ifHarmless, ifHostile } of signs) {
    const factor = ifHarmless * (1 - guilt) + ifHostile * guilt;
    if (factor !== 1) odds.set(player, (odds.get(player) ?? 1) * factor);
  }
}

export class PastVotes {
  #days: readonly Tally[] = [];
  #unsettled: readonly { readonly departed: string; readonly signs: readonly Sign[] }[] = [];
  readonly #settled = new Map<string, number>();

  add(day: Tally): void {
    this.#days = [...this.#days.slice(1 - DAYS), day];
  }

  /** Goes over the votes by and for a player who is leaving, and who may be shown to be hostile or not. */
  review(departed: string, isHostile: boolean | undefined): void {
    const signs: Sign[] = [];
    for (const day of this.#days) addSigns(signs, day, departed);
    if (isHostile === undefined) this.#unsettled = [...this.#unsettled.slice(1 - UNSETTLED), { departed, signs }];
    else apply(this.#settled, signs, Number(isHostile));
  }

  /** The odds, given how likely each of those who left unshown was to be hostile. */
  oddsGiven(guiltOf: (departed: string) => number): Odds {
    if (this.#unsettled.length === 0) return this.#settled;
    const odds = new Map(this.#settled);
    for (const { departed, signs } of this.#unsettled) apply(odds, signs, guiltOf(departed));
    return odds;
  }
}
