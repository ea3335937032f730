import { highest, must } from '../../model/collections';
import { quote, RuleError } from '../../model/errors';
import type { Verdict } from '../../model/events';
import type { Action } from '../../model/game';
import type { Vote } from '../../model/hooks';
import { NONE } from '../../model/json';
import { RUNOFF_STAGE, VOTE } from '../../model/ruleset';
import type { Table } from '../table/table';
import { tableTriggers } from '../triggers/trigger';
import { hasMajority, standingsOf, votesIn } from './tally';

function finalVotes(table: Table, actions: readonly Action[]): readonly Vote[] {
  let votes: readonly Vote[] = votesIn(table, actions);
  for (const trigger of tableTriggers(table, 'onBallot')) {
    const cast = new Set(votes.map(({ voter }) => voter));
    const uncast = table.sitters
      .filter(({ id, seat }) => !cast.has(id) && table.menus.offer(seat, VOTE))
      .map(({ id }) => id);
    votes = trigger.fire('onBallot', { votes, uncast }, 'votes');
  }
  return votes;
}

type Decision = Pick<Verdict, 'reason' | 'jailed'>;

const nobodyGoes = (reason: Verdict['reason']): Decision => ({ reason, jailed: NONE });

function breakTie(table: Table, leaders: readonly (string | null)[], tied: readonly string[]): Decision {
  const { stage } = table;
  switch (table.rules.ties) {
    case 'nobody':
      return nobodyGoes('tie');
    case 'all':
      return { reason: 'all-tied', jailed: tied };
    case 'lot': {
      const drawn = table.lots(`vote ${stage.id}`).pick(leaders);
      return { reason: 'lot', jailed: drawn === null ? NONE : [drawn] };
    }
    case 'runoff': {
      const isSameTie =
        stage.id === RUNOFF_STAGE && stage.candidates?.every((id) => tied.includes(id) || !table.sitter(id).alive);
      return nobodyGoes(isSameTie ? 'deadlock' : 'runoff');
    }
  }
}

/** Counts the votes among these actions. `drawn` is the tied player whom a lot at the real table fell on. */
export function decide(table: Table, actions: readonly Action[], drawn?: string): Verdict {
  const standings = standingsOf(table, finalVotes(table, actions));
  const counts = standings.map(({ target, voters }) => ({ target, hands: voters.length }));
  const isValid = table.rules.majority === 'none' || hasMajority(table, standings);
  const leaders = isValid ? highest(standings, ({ weight }) => weight).map(({ target }) => target) : NONE;
  const tied: readonly string[] = leaders.length > 1 ? leaders.filter((target) => target !== null) : NONE;
  const verdict = ({ reason, jailed }: Decision): Verdict => ({ reason, jailed, tied, counts });

  if (drawn !== undefined) {
    if (tied.includes(drawn)) return verdict({ reason: 'lot', jailed: [drawn] });
    throw new RuleError('NO_TIE', `${quote(drawn)} is not tied for the most votes.`, {
      player: drawn,
      candidates: tied,
    });
  }
  if (standings.length === 0) return verdict(nobodyGoes('no-votes'));
  if (!isValid) return verdict(nobodyGoes('no-majority'));
  if (leaders.length > 1) return verdict(breakTie(table, leaders, tied));
  const leader = must(leaders[0]);
  return verdict(leader === null ? nobodyGoes('nobody') : { reason: 'most-votes', jailed: [leader] });
}
