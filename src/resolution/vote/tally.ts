import type { Weight } from '../../model/events';
import type { Choice } from '../../model/game';
import { HOOK } from '../../model/places';
import { VOTE } from '../../model/ruleset';
import type { Hands } from '../../model/weights';
import { triggersOn, weightOf } from '../hooks/hooks';
import type { GameState } from '../state/state';
import { handicapOf } from './weights';

/** A vote that counts. A `null` target is "nobody". */
export interface Ballot {
  readonly voter: number;
  readonly target: number | null;
}

/** The votes for one name, and what they come to. */
export interface Count {
  readonly target: number | null;
  readonly voters: number[];
  weight: number;
}

export function ballotsIn(state: GameState, choices: readonly Choice[]): Ballot[] {
  const ballots: Ballot[] = [];
  for (const { actor, ability, targets } of choices) {
    if (ability === VOTE && (targets.length > 0 || state.rules.voteNobody))
      ballots.push({ voter: actor, target: targets.length > 0 ? (targets[0] as number) : null });
  }
  return ballots;
}

/** Adds the votes that stand against players uncast, and takes off those more that are needed to jail them. */
function addHandicaps(state: GameState, bySeat: (Count | undefined)[]): void {
  for (const player of state.players) {
    if (player.effects.length === 0 || !player.alive) continue;
    for (const { effect } of triggersOn(state, player, HOOK.handicap)) {
      const { against, needed } = handicapOf(state, effect);
      if (against > 0) bySeat[player.seat] ??= { target: player.seat, voters: [], weight: 0 };
      const count = bySeat[player.seat];
      if (count) count.weight += against - needed;
    }
  }
}

/** Counts that are listed by seat, in ballot order with "nobody" last. An order by weight would show who votes twice. */
function inBallotOrder({ ballot, seats, players }: GameState, bySeat: readonly (Count | undefined)[]): Count[] {
  const order = ballot?.candidates && [...seats.seatsOf(ballot.candidates), players.length];
  return (order ? order.map((seat) => bySeat[seat]) : bySeat).filter((count) => count !== undefined);
}

/** The true counts, secret weights included. */
export function countVotes(state: GameState, ballots: readonly Ballot[]): Count[] {
  const nobody = state.players.length;
  const bySeat = new Array<Count | undefined>(nobody + 1);
  for (const { voter, target } of ballots) {
    const count = (bySeat[target ?? nobody] ??= { target, voters: [], weight: 0 });
    count.voters.push(voter);
    count.weight += weightOf(state, state.at(voter));
  }
  addHandicaps(state, bySeat);
  return inBallotOrder(state, bySeat);
}

export function handsIn(state: GameState, { target, voters }: Count): Hands {
  return { target: target === null ? null : state.at(target).id, voters: state.seats.idsOf(voters) };
}

/** The names that the town knows to have votes, whether cast or standing against them. */
export function namesVotedFor(state: GameState, counts: readonly Count[], known: readonly Weight[]): Hands[] {
  const nobody = state.players.length;
  const bySeat = new Array<Count | undefined>(nobody + 1);
  for (const count of counts) if (count.voters.length > 0) bySeat[count.target ?? nobody] = count;
  for (const { player, against } of known) {
    const target = state.seats.seatOf(player);
    if (against) bySeat[target] ??= { target, voters: [], weight: 0 };
  }
  return inBallotOrder(state, bySeat).map((count) => handsIn(state, count));
}

/** Whether any name has the votes of more than half of the living. */
export function hasMajority(state: GameState, counts: readonly Count[]): boolean {
  const living = state.players.filter(({ alive }) => alive).length;
  return counts.some(({ weight }) => 2 * weight > living);
}
