// Who is told of a vote, and when.
import type { Choice } from '../../model/game';
import type { Logged } from '../../model/log';
import { VOTE } from '../../model/ruleset';
import { justOne } from '../state/seats';
import type { GameState } from '../state/state';

function voted({ actor, targets }: Choice): Logged {
  return { type: 'voted', actor, target: targets.length > 0 ? (targets[0] as number) : null };
}

function tellNow({ log, rules }: GameState, voter: number, entry: Logged): void {
  if (rules.secretBallot !== 'until-close') log?.push(rules.secretBallot ? { ...entry, to: justOne(voter) } : entry);
}

export function tellCast(state: GameState, vote: Choice): void {
  if (state.log) tellNow(state, vote.actor, voted(vote));
}

export function tellWithdrawn(state: GameState, actor: number): void {
  tellNow(state, actor, { type: 'unvoted', actor });
}

/** Tells everybody, by seat, the votes that were secret until their ballot closed. */
export function tellAtClose({ log, rules }: GameState, answers: readonly Choice[]): void {
  if (rules.secretBallot === 'until-close') log?.push(...answers.filter(({ ability }) => ability === VOTE).map(voted));
}
