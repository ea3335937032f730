// One day's count, as a player follows it: the votes that are cast, and those that are only announced.
import { addTo } from '../../model/collections';

/** At a table of more than so many, a quorum of voices settles the talk, and those who have not spoken save their breath. */
const SMALL_TABLE = 12;
const QUORUM = 5;

export class Tally {
  /** By voter, whom he has last voted for or said that he will. */
  readonly targets = new Map<string, string>();
  /** By target, his voters in the order in which they joined. */
  readonly voters = new Map<string, string[]>();
  /** Each player once for each time that he has gone back on a target. */
  readonly waverers: string[] = [];
  /** Each player once for each opinion that he is hostile. */
  readonly doubted: string[] = [];

  votesFor(target: string): number {
    return this.voters.get(target)?.length ?? 0;
  }

  /** Without a target, the voter stands aside. */
  set(voter: string, target: string | undefined): void {
    const before = this.targets.get(voter);
    if (before === target) return;
    if (before !== undefined) this.#withdraw(voter, before);
    if (target === undefined) return;
    this.targets.set(voter, target);
    addTo(this.voters, target, voter);
  }

  /** Strikes out the votes by and for a player who has left. */
  remove(player: string): void {
    this.set(player, undefined);
    for (const voter of this.voters.get(player) ?? []) this.targets.delete(voter);
    this.voters.delete(player);
  }

  /** Whether a player leads the count, with the votes of a third of the table or a quorum. */
  threatens(player: string, living: number): boolean {
    const votes = this.votesFor(player);
    return votes >= Math.min(living / 3, QUORUM) && votes >= this.#most;
  }

  /** Whether a player has a majority, or leads a large table with a quorum. */
  settlesOn(player: string, living: number): boolean {
    return 2 * this.votesFor(player) > living || (this.hasQuorum(living) && this.threatens(player, living));
  }

  hasQuorum(living: number): boolean {
    return living > SMALL_TABLE && this.#most >= QUORUM;
  }

  get #most(): number {
    let most = 0;
    for (const { length } of this.voters.values()) most = Math.max(most, length);
    return most;
  }

  #withdraw(voter: string, target: string): void {
    const voters = this.voters.get(target) ?? [];
    voters.splice(voters.indexOf(voter), 1);
    if (voters.length === 0) this.voters.delete(target);
    this.targets.delete(voter);
    this.waverers.push(voter);
  }
}
