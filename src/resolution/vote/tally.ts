import type { Action } from '../../model/game';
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
  for (const { spec, code } of table.sitter(voter).borne) {
    if (code.votes) weight *= guarded(spec.type, () => code.votes?.(spec) ?? 1);
  }
  return weight;
}

/** The standings in ballot order, "nobody" last. An order by weight would show who votes twice. */
export function standingsOf(table: Table, votes: readonly Vote[]): Standing[] {
  const nobody = table.sitters.length;
  const bySeat = new Array<{ target: string | null; voters: string[]; weight: number } | undefined>(nobody + 1);
  for (const { voter, target } of votes) {
    const weight = weightOf(table, voter);
    const seat = target === null ? nobody : table.seatOf(target);
    const standing = bySeat[seat];
    if (!standing) bySeat[seat] = { target, voters: [voter], weight };
    else {
      standing.voters.push(voter);
      standing.weight += weight;
    }
  }
  const ballot = [...table.stages].find(({ id }) => table.book.stage(id).ballot)?.candidates;
  const ordered = ballot ? [...[...ballot].map((id) => bySeat[table.seatOf(id)]), bySeat[nobody]] : bySeat;
  return ordered.filter((standing) => standing !== undefined);
}

/** Whether any name has the votes of more than half of the living. */
export function hasMajority(table: Table, standings: readonly Standing[]): boolean {
  const living = table.sitters.filter(({ alive }) => alive).length;
  return standings.some(({ weight }) => 2 * weight > living);
}
