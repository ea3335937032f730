// Whether a stage may be closed before its deadline. The table sees that happen, so it must tell them nothing.
import { byId } from '../../model/collections';
import type { Game } from '../../model/game';
import { type Logged, REASONS } from '../../model/log';
import { type Ability, includesRound, NIGHT_STAGE } from '../../model/ruleset';
import { isAnswered } from '../../resolution/choices/awaiting';
import { forbiddenBy, isDue, mayAct } from '../../resolution/choices/legality';
import { offerOf } from '../../resolution/choices/menus';
import { choiceOf } from '../../resolution/choices/pending';
import type { PlayerState } from '../../resolution/state/player';
import type { CompiledAbility } from '../../resolution/state/ruleset';
import type { GameState } from '../../resolution/state/state';
import { current, stateOf } from '../open';
import { chunksOf } from './log';
import { recapOf } from './recap';

/** Whether the stage being held would wait for an ability, if somebody had it. */
function waitsFor({ stage: held, phase }: GameState, { stage = NIGHT_STAGE, alsoIn, rounds = {}, optional }: Ability) {
  const belongs = stage === held.id || alsoIn?.includes(held.id) === true;
  return belongs && includesRound(rounds, phase.number) && (!optional || phase.kind === 'night');
}

/** Whether a role, or a gift, may have something to do in this stage. */
function mayHaveSecretTurns(state: GameState, { disclosure }: Game): boolean {
  const { data, known } = state.ruleset;
  const isWaitedFor = (ability: Ability) => waitsFor(state, ability);
  // A closed game's roles are a secret too. There, only a day's stage in which all have a part is taken to have no other.
  if (disclosure.disclose === 'closed')
    return state.phase.kind === 'night' || !(state.isBallot || data.abilities?.some(isWaitedFor));
  return [...data.roles.flatMap(({ abilities = [] }) => abilities), ...known.grantedIn(data)].some(isWaitedFor);
}

const isPublic = ({ to, type }: Logged) => !to && !Object.hasOwn(REASONS, type);

/** Whether a player has lost an ability without the table hearing of it. */
function hasSecretlyLost(state: GameState, game: Game, player: PlayerState, ability: CompiledAbility): boolean {
  const effect = forbiddenBy(player, ability);
  if (!effect) return false;
  if (!effect.mark) return true;
  const { by, ability: used } = effect.mark;
  if (by === undefined) return false;
  const taker = state.seats.seatOf(by);
  const tellsOfIt = (entry: Logged) =>
    entry.type === 'used'
      ? entry.actor === taker && entry.ability === used
      : 'player' in entry && entry.player === player.seat && entry.cause?.player === taker;
  return !chunksOf(game).some((chunk) => chunk.some((entry) => isPublic(entry) && tellsOfIt(entry)));
}

/** Whether a player has answered for the vote and the other abilities that everybody has, or is known to lack them. */
function hasGivenCommonAnswers(state: GameState, game: Game, player: PlayerState): boolean {
  return player.abilities.every((ability) => {
    const isCommon = ability.isVote || byId(state.ruleset.data.abilities ?? [], ability.id);
    if (!isCommon || ability.optional || !isDue(state, player, ability)) return true;
    const offer = offerOf(state, player.seat, ability.id);
    return offer ? isAnswered(state, player.seat, offer) : !hasSecretlyLost(state, game, player, ability);
  });
}

/** Whether a player who was called has answered with a role's ability, and the table knows of it or is about to. */
function hasAnsweredOpenly(state: GameState, game: Game, { seat, abilities }: PlayerState): boolean {
  const leaving = recapOf(game).milestones.findLast((entry) => entry.type === 'eliminated' && entry.player === seat);
  const shown = leaving?.type === 'eliminated' ? byId(state.ruleset.data.roles, leaving.role) : undefined;
  const offered = abilities.filter(({ id, optional }) => !optional && offerOf(state, seat, id));
  const isOpen = ({ id, data }: CompiledAbility) => {
    const choice = choiceOf(state, seat, id);
    return choice && ((data.public === true && choice.targets.length > 0) || byId(shown?.abilities ?? [], id));
  };
  return offered.length > 0 && offered.every(isOpen);
}

/**
 * Whether the stage may be closed before its deadline: all have answered, and closing now tells nobody anything. It is
 * never so while a secret role could be acting, since the moment would show who had been waited for.
 */
export function mayCloseEarly(this: unknown, game: Game): boolean {
  const saved = current(this, game);
  const state = stateOf(this, saved);
  if (state.outcome) return false;
  const asked = state.players.filter((player) => mayAct(state, player));
  if (!mayHaveSecretTurns(state, saved)) return asked.every((player) => hasGivenCommonAnswers(state, saved, player));
  return state.stage.actors !== undefined && asked.every((player) => hasAnsweredOpenly(state, saved, player));
}
