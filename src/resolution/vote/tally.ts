import { groupBy } from '../../model/collections';
import { type Action, isAlive } from '../../model/game';
import type { Vote } from '../../model/hooks';
import { VOTE } from '../../model/ruleset';
import type { Table } from '../table/table';
import { guarded } from '../triggers/failure';

/** The votes for one name. */
export interface Standing {
  /** `null` is "jail nobody". */
  readonly target: string | null;
  readonly voters: readonly string[];
  /** What they count for. It differs from their number when somebody votes twice, which is his secret. */
  readonly weight: number;
}

/** The votes among these actions that count. */
export function votesIn(table: Table, actions: readonly Action[]): Vote[] {
  const votes: Vote[] = [];
  for (const { actor, ability, targets } of actions) {
    if (ability !== VOTE) continue;
    const target = targets[0] ?? null;
    if (target !== null || table.rules.voteNobody) votes.push({ voter: actor, target });
  }
  return votes;
}

function weightOf(table: Table, voter: string): number {
  let weight = 1;
  for (const { spec, code } of table.book.borneBy(table.player(voter))) {
    if (code.votes) weight *= guarded(spec.type, () => code.votes?.(spec) ?? 1);
  }
  return weight;
}

/** The standings in ballot order, "nobody" last. An order by weight would show who votes twice. */
export function standingsOf(table: Table, votes: readonly Vote[]): Standing[] {
  const byTarget = groupBy(votes, ({ target }) => target);
  const standings: Standing[] = [];
  const ballot = table.stages.find(({ id }) => table.book.stage(id).ballot)?.candidates ?? table.seating.keys();
  for (const target of [...ballot, null]) {
    const voters = byTarget.get(target)?.map(({ voter }) => voter);
    if (voters)
      standings.push({ target, voters, weight: voters.reduce((sum, voter) => sum + weightOf(table, voter), 0) });
  }
  return standings;
}

/** Whether any name has the votes of more than half of the living. */
export function hasMajority(table: Table, standings: readonly Standing[]): boolean {
  const living = table.players.filter(isAlive).length;
  return standings.some(({ weight }) => 2 * weight > living);
}
