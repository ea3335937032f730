import { BY_HOST, BY_VOTE } from '../../model/events';
import type { Action, OpenStage } from '../../model/game';
import { NONE } from '../../model/json';
import { settle } from '../aftermath/settle';
import { countMissed, forceCompulsory } from '../choices/awaiting';
import { isCurrent } from '../choices/pending';
import { spend, tracePasses } from '../choices/spending';
import { perform } from '../actions/perform';
import { type Choice, choicesOf } from '../actions/teams';
import type { Table } from '../table/table';
import { tableTriggers } from '../triggers/trigger';
import { hasMajority, standingsOf, votesIn } from '../vote/tally';
import { decide } from '../vote/verdict';
import { advance } from './advance';

/** How a stage closes, where not simply on the votes when time is up. */
interface Closing {
  /** Before its time, so nobody has missed a turn. */
  readonly early?: boolean;
  /** The tied player whom a lot at the real table fell on. */
  readonly drawn?: string;
  /** The result as the host entered it. */
  readonly jailed?: readonly string[];
}

/** The choices made in the stage being held, with those that a lot made for the silent. */
function collectAnswers(table: Table, early: boolean): readonly Action[] {
  // Only after the first stage can choices from another be waiting.
  const current = () => table.ownPending().filter((action) => table.step === 1 || isCurrent(table, action));
  const given = current();
  const before = table.pending.length;
  if (!early) countMissed(table, given);
  forceCompulsory(table);
  return table.pending.length === before ? given : current();
}

/** A night's actions wait for its last stage, and are resolved together. Any other stage's are resolved now. */
function carryOut(table: Table, answers: readonly Action[], choices: readonly Choice[]): void {
  const isOfNight = ({ id }: OpenStage) => table.book.stage(id).phase === 'night';
  const isNight = isOfNight(table.stage);
  if (isNight && [...table.stages].filter(isOfNight).length > 1) return;
  const { pending } = table;
  const areOthersWaiting = answers.length < pending.length;
  table.pending = areOthersWaiting && !isNight ? pending.filter((action) => !answers.includes(action)) : [];
  perform(table, areOthersWaiting && isNight ? choicesOf(table, pending) : choices, isNight ? 'night' : 'stage');
}

function holdVote(table: Table, answers: readonly Action[], { drawn, jailed }: Closing): void {
  const { verdicts } = table.queues;
  if (jailed) {
    verdicts.push({ verdict: { reason: 'host', jailed, tied: NONE, counts: NONE }, cause: BY_HOST });
    table.stages = table.stages.filter(({ id }, index) => index === 0 || !table.book.stage(id).ballot);
  } else if (table.isBallot) {
    // A day action resolved with the vote may have taken voters or candidates out.
    const isInPlay = (id: string) => table.sitter(id).alive;
    const votes =
      table.quietSince < table.turn
        ? answers
        : answers.filter(({ actor, targets }) => [actor, ...targets].every(isInPlay));
    verdicts.push({ verdict: decide(table, votes, drawn), cause: drawn === undefined ? BY_VOTE : BY_HOST });
  }
}

/** Closes the stage being held with whatever was submitted, and opens the next. */
export function closeStage(table: Table, closing: Closing = {}): void {
  const answers = collectAnswers(table, closing.early === true);
  const choices = choicesOf(table, answers);
  for (const { action, power } of choices) spend(table, action, power);
  if (table.isTraced) tracePasses(table, answers);
  carryOut(table, answers, choices);
  settle(table);
  holdVote(table, answers, closing);
  settle(table);
  if (!closing.jailed) for (const trigger of tableTriggers(table, 'afterStage')) trigger.fire('afterStage', answers);
  advance(table, 'closed');
  // A vote that this stage had interrupted may be decided now that fewer are in play.
  closeOnMajority(table);
}

export function closeOnMajority(table: Table): void {
  if (table.rules.majority !== 'ends-day' || table.outcome || !table.isBallot) return;
  if (hasMajority(table, standingsOf(table, votesIn(table, table.pending)))) closeStage(table, { early: true });
}
