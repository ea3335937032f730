// One day's count, as a player follows it: the votes that are cast, and those that are only announced.
import { addTo } from '../../model/collections';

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

  /** Whether a player leads the count, with the votes of a third of the table. */
  threatens(player: string, living: number): boolean {
    const votes = this.votesFor(player);
    return 3 * votes >= living && [...this.voters.values()].every(({ length }) => length <= votes);
  }

  #withdraw(voter: string, target: string): void {
    const voters = this.voters.get(target) ?? [];
    voters.splice(voters.indexOf(voter), 1);
    if (voters.length === 0) this.voters.delete(target);
    this.targets.delete(voter);
    this.waverers.push(voter);
  }
}
