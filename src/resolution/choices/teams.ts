// How the members' choices become their team's one action.
import { must, sortBy } from '../../model/collections';
import type { Cause } from '../../model/events';
import type { Choice } from '../../model/game';
import { EMPTY } from '../../model/json';
import type { ReasonFields } from '../../model/reasons';
import { includesRound } from '../../model/ruleset';
import { isInsider } from '../state/groups';
import type { PlayerState } from '../state/player';
import type { CompiledAbility } from '../state/ruleset';
import type { GameState } from '../state/state';
import { forbiddenBy, oneOf, whyWithheld } from './legality';
import { byPrecedence } from './precedence';

/** A choice that is neither a vote nor a pass, with its actor and his ability looked up. */
export interface Order {
  readonly choice: Choice;
  readonly actor: PlayerState;
  readonly ability: CompiledAbility;
  /** Under `teamPick: 'vote'`: how many of his team have passed it. */
  readonly passes?: number;
  /** If nobody chose it: the action that forced or borrowed it, and the player whose ability it is. */
  readonly enlisted?: { readonly by: Cause<number>; readonly owner: PlayerState };
}

export interface TeamPick {
  /** One of the members' orders, which says whose pick this is and for which ability. */
  readonly team: Order;
  readonly how: ReasonFields['picked']['how'];
  /** Those among whom a lot decided. */
  readonly tied: readonly number[];
  /** Those who named the victim, the carrier first. Empty when the team did not agree. */
  readonly namers: readonly Order[];
}

function passesOn(state: GameState, { actor, ability }: Order, choices: readonly Choice[]): number {
  return choices.filter((choice) => {
    const mate = state.at(choice.actor);
    const isPass = choice.ability === ability.id && choice.targets.length === 0;
    return isPass && actor.isAllyOf(mate) && mate.ability(ability.id)?.team;
  }).length;
}

export function ordersIn(state: GameState, choices: readonly Choice[]): Order[] {
  const orders: Order[] = [];
  for (const choice of choices) {
    if (choice.ability === 'vote' || choice.targets.length === 0) continue;
    const actor = state.at(choice.actor);
    const ability = actor.ability(choice.ability);
    if (!ability) continue;
    const order = { choice, actor, ability };
    const isVoted = ability.team && state.rules.teamPick === 'vote';
    orders.push(isVoted ? { ...order, passes: passesOn(state, order, choices) } : order);
  }
  return orders;
}

export const victimOf = ({ choice }: Order) => must(choice.targets[0]);
const leads = ({ ability }: Order) => ability.team === 'leader';

/** Whether a member who could have named a victim has not. */
function isAnyoneSilent(state: GameState, orders: readonly Order[]): boolean {
  const { actor, ability } = must(orders[0]);
  const namers = new Set(orders.map((order) => order.actor.seat));
  return state.players.some((mate) => {
    const own = mate.alive && actor.isAllyOf(mate) && !namers.has(mate.seat) && mate.ability(ability.id);
    return own && own.team && !whyWithheld(state, mate, own);
  });
}

/** A lot drawn at the real table stands in for the seed's. */
function drawAmong(state: GameState, { actor, ability }: Order, tied: readonly number[]): number {
  const drawn = state.drawn.length > 0 ? state.drawn.findLast((seat) => tied.includes(seat)) : undefined;
  return drawn ?? state.lots(state.phase, `team ${actor.faction.id} ${ability.id}`).pick(tied);
}

/** Stands among the seats for no victim. */
const NOBODY = -1;

/** Those whom the most orders name, by seat. `NOBODY` has the passes that count. */
function mostNamed({ players }: GameState, orders: readonly Order[]): number[] {
  const counts = new Array<number | undefined>(players.length);
  let most = orders[0]?.passes ?? 0;
  let victims = most > 0 ? [NOBODY] : [];
  for (const order of orders) {
    const victim = victimOf(order);
    const count = (counts[victim] = (counts[victim] ?? 0) + 1);
    if (count > most) victims = [victim];
    else if (count === most) victims.push(victim);
    most = Math.max(most, count);
  }
  return sortBy(victims, (seat) => seat);
}

function settled(
  orders: readonly Order[],
  how: TeamPick['how'],
  victim: number | undefined,
  tied: readonly number[] = EMPTY,
): TeamPick {
  const namers = orders.filter((order) => victimOf(order) === victim);
  return { team: must(orders[0]), how, tied, namers: sortBy(namers, (order) => (leads(order) ? 0 : 1)) };
}

function agree(state: GameState, orders: readonly Order[]): TeamPick {
  const { teamPick } = state.rules;
  const leader = teamPick === 'leader' && orders.find(leads);
  if (leader) return settled(orders, 'leader', victimOf(leader));
  const team = must(orders[0]);
  const first = victimOf(team);
  const isUnanimous = orders.every((order) => victimOf(order) === first);
  if (teamPick === 'unanimous')
    return isUnanimous && !isAnyoneSilent(state, orders)
      ? settled(orders, 'unanimous', first)
      : settled(orders, 'no-agreement', undefined);
  if (isUnanimous && !team.passes) return settled(orders, 'most-named', first);
  const most = mostNamed(state, orders);
  const isTied = most.length > 1;
  const victim = isTied ? drawAmong(state, team, most) : most[0];
  const how = victim === NOBODY ? 'no-agreement' : isTied ? 'lot' : 'most-named';
  return settled(orders, how, victim, isTied ? most.filter((seat) => seat !== NOBODY) : EMPTY);
}

/** The same pick, carried by the teammate who goes first. He need not have named its victim, but must be free to. */
function withCarrier(state: GameState, pick: TeamPick, orders: readonly Order[]): TeamPick {
  const [named] = pick.namers;
  if (!named || !isInsider(named.actor)) return pick;
  const others = state.players.flatMap((actor): Order[] => {
    const ability = actor.alive && isInsider(actor) && actor.isAllyOf(named.actor) && actor.ability(named.ability.id);
    if (!ability || !ability.team || pick.namers.some((order) => order.actor.seat === actor.seat)) return [];
    const rivals = oneOf(state, actor, ability);
    const isBusy = orders.some(
      (order) =>
        order.actor.seat === actor.seat && order.ability !== ability && oneOf(state, actor, order.ability) === rivals,
    );
    const isAble = includesRound(ability.rounds ?? {}, state.phase.number) && !forbiddenBy(actor, ability);
    return isAble && !(rivals && isBusy) ? [{ actor, ability, choice: { ...named.choice, actor: actor.seat } }] : [];
  });
  const [carrier = named] = byPrecedence(state, 'carrier', [...pick.namers, ...others], ({ actor }) => actor);
  return { ...pick, namers: [carrier, ...pick.namers.filter((order) => order !== carrier)] };
}

/** What each team has settled on, from its members' orders in seat order. */
export function teamPicks(state: GameState, orders: readonly Order[]): TeamPick[] {
  const teams: Order[][] = [];
  for (const order of orders) {
    if (!order.ability.team) continue;
    const team = teams.find(
      ({ 0: first }) => first?.ability.id === order.ability.id && first.actor.isAllyOf(order.actor),
    );
    if (team) team.push(order);
    else teams.push([order]);
  }
  const picks = teams.map((team) => agree(state, team));
  return state.ruleset.hasPrecedence ? picks.map((pick) => withCarrier(state, pick, orders)) : picks;
}

/** Whom a player's team is attacking, by the picks that he sees. A tie gives all the tied, since its lot is a secret. */
export function victimsSeenBy(state: GameState, viewer: PlayerState): number[] {
  const seen = [...state.pending.filter(({ actor }) => actor === viewer.seat), ...picksSeenBy(state, viewer)];
  const picks = teamPicks(state, ordersIn(state, seen));
  return picks.flatMap(({ tied, namers }) => (tied.length > 0 ? tied : namers.map(victimOf)));
}

/** What a player's teammates have named, as far as he may see it. */
export function picksSeenBy(state: GameState, viewer: PlayerState): Choice[] {
  if (state.rules.blindPicks || !viewer.alive || !isInsider(viewer)) return [];
  return state.pending.filter(({ actor, ability }) => {
    const mate = state.at(actor);
    return mate !== viewer && viewer.isAllyOf(mate) && mate.ability(ability)?.team && isInsider(mate);
  });
}
