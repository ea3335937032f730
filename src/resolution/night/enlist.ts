// Actions that nobody chose: those that a player is made to take, and those made with another's ability.
import { sortBy } from '../../model/collections';
import { whyWithheld } from '../choices/legality';
import { spend } from '../choices/spending';
import { isOffered } from '../choices/targets';
import type { Order } from '../choices/teams';
import type { PlayerState } from '../state/player';
import type { CompiledAbility } from '../state/ruleset';
import { justOne } from '../state/seats';
import type { GameState } from '../state/state';
import { actionsFrom, type NightAction } from './action';
import { resolveInterference } from './interference';

/** Whether a target is all that an ability needs, and its use concerns nobody but its holder. */
function isSimple({ targeting, isUntargeted, isVote, team, argument, public: isPublic }: CompiledAbility): boolean {
  const needsOnlyTarget = targeting.count === 1 && !isUntargeted && (!argument || argument.default !== undefined);
  return needsOnlyTarget && !team && !isPublic && !isVote;
}

function fitsTarget({ targeting: { out } }: CompiledAbility, { alive }: PlayerState): boolean {
  return alive ? out !== 'only' : out !== false;
}

/** The order that an action adds to these, if it adds any. */
function enlistedBy(state: GameState, action: NightAction, orders: readonly Order[]): Order | undefined {
  const { enlists, stage } = action.ability;
  const [first, second] = [action.targets[0], action.picks[1]];
  if (!enlists || action.stopped || first === undefined || second === undefined) return undefined;
  const owner = state.at(first);
  const actor = enlists === 'actor' ? action.actor : owner;
  const own = orders.filter((order) => order.actor.seat === actor.seat && order.ability.stage === stage);
  const ability = owner.abilities.find(
    (each) =>
      each.stage === stage &&
      isSimple(each) &&
      fitsTarget(each, state.at(second)) &&
      (each.whenOut !== 'only' || !owner.alive) &&
      !whyWithheld(state, owner, each) &&
      (each.offers.length === 0 || state.players.some(({ id }) => isOffered(state, owner, each, id))),
  );
  if (!ability || !action.affects(owner)) return undefined;
  const isFree = enlists === 'actor' ? !own.some((order) => order.enlisted) : actor.alive && own.length === 0;
  if (!isFree) return undefined;
  const argument = ability.argument?.default;
  const choice = {
    actor: actor.seat,
    ability: ability.id,
    targets: justOne(second),
    ...(argument !== undefined && { argument }),
  };
  return { choice, actor, ability, enlisted: { by: action.cause, owner } };
}

/**
 * The orders with those that they force or borrow. Who is enlisted is settled on the night as it would go without the
 * added actions, so none of those can undo its own cause.
 */
export function withEnlisted(state: GameState, orders: readonly Order[]): readonly Order[] {
  if (!orders.some(({ ability }) => ability.enlists)) return orders;
  const trial = state.fork([]);
  const actions = actionsFrom(trial, orders);
  resolveInterference(trial, actions);
  const all = [...orders];
  for (const action of actions) {
    const order = enlistedBy(state, action, all);
    if (!order) continue;
    all.push(order);
    // He must hear of a use that he has lost, or his menu would know more than he does.
    if (action.ability.enlists === 'target' && order.ability.isRestricted) spend(state, [order]);
  }
  return sortBy(all, ({ actor }) => actor.seat);
}
