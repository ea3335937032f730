import { eventsBetween, type Game, tally } from 'mafia-engine';
import { type Vote, votesOf } from '../picture/scene';
import { attempt } from '../state/attempts';
import type { Sitting } from '../state/chapters';
import type { Offer } from './menu';

export const isVote = ({ ability }: Offer) => ability === 'vote';

/** Whether the table votes in this stage: on who leaves, or in a ballot of the preset's own. */
export function isBallot(game: Game, offers: readonly Offer[]): boolean {
  const hasCandidates = game.stages[0]?.candidates !== undefined;
  return offers.some(isVote) || (game.phase.kind === 'day' && hasCandidates && offers.length > 1);
}

/** The answers in a ballot of the preset's own, such as an election, grouped by what they say. */
export function handsOf(offers: readonly Offer[]): Offer[][] {
  const raised = offers.filter((offer) => !isVote(offer) && !offer.rules?.instant && offer.chosen?.targets.length);
  const sayOf = ({ ability, chosen, rules }: Offer) =>
    JSON.stringify([ability, chosen?.argument, rules?.targets !== 'self' && chosen?.targets]);
  return [...new Set(raised.map(sayOf))].map((say) => raised.filter((offer) => sayOf(offer) === say));
}

/** The verdict that closing a stage now would bring. */
export function verdictOf(game: Game) {
  const closed = attempt(game, [{ type: 'resolve', phase: game.phase.id }]).game;
  return eventsBetween(game, closed)
    .map(({ event }) => event)
    .find((event) => event.type === 'verdict');
}

/** A stage's votes. One that makes a majority may have closed the stage by itself. */
export function votesIn({ game, closing }: Sitting): Vote[] {
  const votes = votesOf(tally(game));
  const last = closing?.command;
  if (last?.type !== 'submit' || last.ability !== 'vote') return votes;
  const others = votes.filter(({ voter }) => voter !== last.actor);
  return [...others, ...last.targets.map((target) => ({ voter: last.actor, target }))];
}
