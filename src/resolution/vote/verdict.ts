import { highest } from '../../model/collections';
import type { Verdict } from '../../model/events';
import { guarded } from '../../model/failure';
import type { Choice } from '../../model/game';
import type { Vote } from '../../model/hooks';
import { EMPTY } from '../../model/json';
import { HOOK } from '../../model/places';
import { RUNOFF_STAGE, VOTE } from '../../model/ruleset';
import { publish } from '../../model/weights';
import { mayAct } from '../choices/legality';
import { offerOf } from '../choices/menus';
import { fire, publicWeights, tableTriggers, triggersOn } from '../hooks/hooks';
import type { CompiledEffect } from '../state/effects';
import { justOne } from '../state/seats';
import type { GameState } from '../state/state';
import { type Ballot, ballotsIn, type Count, countVotes, hasMajority, namesVotedFor } from './tally';
import { handicapOf } from './weights';

/** Lets the ruleset's effects add to the votes, or change them. */
export function amended(state: GameState, ballots: readonly Ballot[]): readonly Ballot[] {
  const triggers = tableTriggers(state, 'onBallot');
  if (triggers.length === 0) return ballots;
  const idOf = (seat: number) => state.at(seat).id;
  const { seats } = state;
  let votes: readonly Vote[] = ballots.map(({ voter, target }) => ({
    voter: idOf(voter),
    target: target === null ? null : idOf(target),
  }));
  for (const trigger of triggers) {
    const cast = new Set(votes.map(({ voter }) => voter));
    const uncast = seats.ids.filter((id, seat) => !cast.has(id) && offerOf(state, seat, VOTE));
    votes = fire(state, trigger, 'onBallot', { votes, uncast });
  }
  return votes.map(({ voter, target }) => ({
    voter: seats.seatOf(voter),
    target: target === null ? null : seats.seatOf(target),
  }));
}

/** A day action that was resolved with the vote may have taken voters or candidates out. */
function finalBallots(state: GameState, answers: readonly Choice[]): readonly Ballot[] {
  const standing = ballotsIn(state, answers).filter(({ voter, target }) => {
    if (!mayAct(state, state.at(voter))) return false;
    if (target === null || state.at(target).alive) return true;
    state.log?.push({ type: 'lapsed', to: justOne(voter), actor: voter, ability: VOTE });
    return false;
  });
  return amended(state, standing);
}

type Names = readonly (number | null)[];

/** Why the vote ends as it does, and who is jailed by it. */
type Result = readonly [reason: Verdict['reason'], jailed?: Names];

function byLot(state: GameState, leaders: Names): Result {
  return ['lot', [state.lots(state.phase, `vote ${state.stage.id}`).pick(leaders)]];
}

function runOff(state: GameState, leaders: Names): Result {
  const { stage, rules } = state;
  const isStuck = ({ seat, alive }: GameState['players'][number]) => leaders.includes(seat) || !alive;
  const isLast =
    stage.id === RUNOFF_STAGE &&
    (rules.runoff !== 'narrows' || stage.candidates?.every((id) => isStuck(state.player(id))));
  const hasVoters = rules.tiedVote || !state.players.every(isStuck);
  if (!isLast && hasVoters) return ['runoff'];
  return rules.deadlock === 'lot' ? byLot(state, leaders) : [isLast ? 'deadlock' : 'tie'];
}

/** A name reached its count with the last of its votes. One that the rules cast for a silent player comes after all. */
function firstToReach(state: GameState, tied: readonly Count[], answers: readonly Choice[]): Result {
  const orders = new Map(answers.filter(({ ability }) => ability === VOTE).map(({ actor, order }) => [actor, order]));
  const reachedAt = ({ voters }: Count) => Math.max(0, ...voters.map((voter) => orders.get(voter) ?? Infinity));
  const earliest = Math.min(...tied.map(reachedAt));
  const first = tied.filter((count) => reachedAt(count) === earliest).map(({ target }) => target);
  return first.length > 1 ? byLot(state, first) : ['first', first];
}

function resultFor(state: GameState, most: readonly Count[], answers: readonly Choice[]): Result {
  const leaders = most.map(({ target }) => target);
  if (leaders.length === 0) return ['no-majority'];
  if (leaders.length === 1) return [leaders[0] === null ? 'nobody' : 'most-votes', leaders];
  switch (state.rules.ties) {
    case 'nobody':
      return ['tie'];
    case 'all':
      return ['all-tied', leaders];
    case 'lot':
      return byLot(state, leaders);
    case 'runoff':
      return runOff(state, leaders);
    case 'first':
      return firstToReach(state, most, answers);
  }
}

/** Notes each effect that has made the count differ from the hands. */
function noteWeights(state: GameState, counts: readonly Count[]): void {
  const note = (player: number, hook: 'votes' | 'handicap', matters: (effect: CompiledEffect) => unknown) => {
    for (const { effect, cause } of triggersOn(state, state.at(player), HOOK[hook]))
      if (guarded(effect.name, () => matters(effect))) state.reasons?.push({ type: 'weighed', player, cause });
  };
  for (const { target, voters } of counts) {
    for (const voter of voters) note(voter, 'votes', ({ definition, options }) => definition.votes?.(options) !== 1);
    if (target === null) continue;
    note(target, 'handicap', (effect) => {
      const { against, needed } = handicapOf(state, effect);
      return against !== needed;
    });
  }
}

/** Counts the votes among these choices. */
export function decide(state: GameState, answers: readonly Choice[]): Verdict {
  const ballots = finalBallots(state, answers);
  const counts = countVotes(state, ballots);
  if (state.reasons && counts.some(({ voters, weight }) => weight !== voters.length)) noteWeights(state, counts);
  const isValid = state.rules.majority === 'none' || hasMajority(state, counts);
  const leaders = isValid ? highest(counts, ({ weight }) => weight) : EMPTY;
  const [reason, jailed = EMPTY]: Result = counts.length > 0 ? resultFor(state, leaders, answers) : ['no-votes'];
  const playersIn = (names: Names) => state.seats.idsOf(names.filter((name) => name !== null));
  const tied = leaders.length > 1 ? playersIn(leaders.map(({ target }) => target)) : [];
  const verdict = { reason, jailed: playersIn(jailed), tied, counts: EMPTY };
  // Only the town and the ruleset's effects hear the counts, and a simulated game may have neither.
  if (!state.log && tableTriggers(state, 'onVerdict').length === 0) return verdict;
  const known = publicWeights(state);
  return { ...verdict, ...publish(namesVotedFor(state, counts, known), known, state.rules.secretBallot === true) };
}
