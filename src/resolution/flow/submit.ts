// A player's own moves: making a choice, and taking it back.
import { sortBy } from '../../model/collections';
import { quote, RuleError } from '../../model/errors';
import type { Choice } from '../../model/game';
import { LIMITS } from '../../model/limits';
import { HOOK } from '../../model/places';
import { VOTE } from '../../model/ruleset';
import { requireOffer, unavailable } from '../choices/admit';
import { rivalChoice } from '../choices/awaiting';
import { addChoice, choiceOf, dropChoices, isLegal, removeChoice } from '../choices/pending';
import { spend } from '../choices/spending';
import type { Order } from '../choices/teams';
import { fire, fireForLiving } from '../hooks/hooks';
import { NightAction } from '../night/action';
import { resolveActions } from '../night/resolve';
import type { PlayerState } from '../state/player';
import type { GameState, Offer } from '../state/state';
import { Trigger } from '../state/trigger';
import { tellCast, tellWithdrawn } from '../vote/telling';
import { advance } from './advance';
import { closeOnMajority } from './close';

/** Goes on after something has happened in the middle of a stage. */
export function resume(state: GameState): void {
  const { phase } = state;
  advance(state, 'held');
  if (state.phase === phase) {
    fireForLiving(state, HOOK.onMidStage);
    advance(state, 'held');
  }
  closeOnMajority(state);
}

/** Whether a player's vote is cast for good. An abstention is no vote. */
export function isLocked(state: GameState, seat: number, ability: string): boolean {
  if (!state.rules.lockedVotes || ability !== VOTE) return false;
  const vote = choiceOf(state, seat, VOTE);
  return vote !== undefined && (vote.targets.length > 0 || state.rules.voteNobody);
}

/** Takes a choice back. Every change of a vote is kept for good, so a player may not make them without end. */
function takeBack(state: GameState, choice: Choice): void {
  const actor = state.at(choice.actor);
  if (isLocked(state, actor.seat, choice.ability)) throw unavailable(actor, VOTE, 'spent');
  const last = state.changes.find(({ seat }) => seat === actor.seat);
  const count = (last?.count ?? 0) + 1;
  if (count > LIMITS.changes) {
    const message = `${quote(actor.id)} has changed their mind ${LIMITS.changes} times in this stage, and may not again.`;
    throw new RuleError('INVALID_INPUT', message, { reason: 'changes', player: actor.id });
  }
  state.changes = sortBy(
    [...state.changes.filter((each) => each !== last), { seat: actor.seat, count }],
    ({ seat }) => seat,
  );
  removeChoice(state, choice);
}

function isSame(one: Choice, other: Choice): boolean {
  return one.argument === other.argument && one.targets.join() === other.targets.join();
}

/** Whether an instant action would only do what is done already. */
function isRepeat(state: GameState, order: Order): boolean {
  const { actor, ability } = order;
  const visits = new NightAction(order, []).visits(state);
  return ability.effects.some(
    (effect) =>
      effect.definition.repeats &&
      visits.every((visit) => fire(state, new Trigger(effect, actor.seat, ability.data), 'repeats', visit)),
  );
}

function useAtOnce(state: GameState, order: Order, earlier: Choice | undefined): boolean {
  if (isRepeat(state, order)) return false;
  if (earlier) removeChoice(state, earlier);
  spend(state, [order]);
  resolveActions(state, [order], 'stage');
  resume(state);
  return true;
}

const mustAvoidVictim = ({ abilities }: PlayerState) => abilities.some(({ targeting }) => !targeting.victim);

/** Brings up to date the menus and the choices that must avoid a team's victim. */
function followPicks(state: GameState): void {
  if (!state.ruleset.followsPicks || !state.players.some(mustAvoidVictim)) return;
  state.menus = undefined;
  dropChoices(state, (choice) => !isLegal(state, choice));
}

/** A vote with its place among those that stand. */
function numbered({ pending }: GameState, vote: Choice): Choice {
  return Object.freeze({ ...vote, order: 1 + Math.max(0, ...pending.map(({ order = 0 }) => order)) });
}

/** Takes a choice that has been admitted, and says whether it changed anything. */
export function submit(state: GameState, offer: Offer, choice: Choice): boolean {
  const { actor, targets } = choice;
  const { ability } = offer;
  const earlier = choiceOf(state, actor, ability.id);
  if (ability.instant && targets.length > 0)
    return useAtOnce(state, { choice, actor: state.at(actor), ability }, earlier);
  if (earlier && isSame(earlier, choice)) return false;
  const rival = rivalChoice(state, actor, offer);
  if (earlier) takeBack(state, earlier);
  if (rival && targets.length > 0) takeBack(state, rival);
  addChoice(state, ability.isVote && state.rules.ties === 'first' ? numbered(state, choice) : choice);
  if (ability.team ?? rival) followPicks(state);
  if (ability.isVote) {
    tellCast(state, choice);
    closeOnMajority(state);
  }
  return true;
}

/** Takes a choice back, so that its actor is awaited again. */
export function withdraw(state: GameState, player: PlayerState, ability: string): void {
  requireOffer(state, player, ability);
  const actor = player.seat;
  const choice = choiceOf(state, actor, ability);
  if (!choice) return;
  takeBack(state, choice);
  if (player.ability(ability)?.team) followPicks(state);
  if (ability === VOTE) tellWithdrawn(state, actor);
}
