import { sortBy, unique } from '../../model/collections';
import type { Cause } from '../../model/events';
import { EMPTY } from '../../model/json';
import type { ReasonFields } from '../../model/reasons';
import type { Visit } from '../../model/scene';
import { type Order, type TeamPick, teamPicks, victimOf } from '../choices/teams';
import type { PlayerState } from '../state/player';
import type { CompiledAbility } from '../state/ruleset';
import type { GameState } from '../state/state';
import type { Source } from '../state/trigger';

/** An action on its way through blocks and swaps. */
export class NightAction implements Source {
  actor: PlayerState;
  ability: CompiledAbility;
  /** Whom the actor picked, and where the action has ended up. */
  readonly picks: readonly number[];
  targets: readonly number[];
  readonly argument: string | undefined;
  readonly enlisted: Order['enlisted'];
  /** Its place in the order of priority, then seat. */
  rank = 0;
  /** Its interference has taken effect. In a ring of blocks, an action is both landed and stopped. */
  landed = false;
  looped = false;
  stopped: ReasonFields['attempted']['stopped'] = undefined;
  /** Though it is stopped, it is seen to visit. */
  isSeen = false;
  stoppedBy: readonly Source[] = EMPTY;
  movedBy: readonly NightAction[] = EMPTY;

  constructor(
    { choice, actor, ability, enlisted }: Order,
    /** Teammates who carry it out, in this order, if the actor is blocked. */
    public standIns: readonly Order[],
  ) {
    this.actor = actor;
    this.ability = ability;
    this.picks = this.targets = choice.targets;
    this.argument = choice.argument;
    this.enlisted = enlisted;
  }

  get cause(): Cause<number> {
    return { kind: 'player', player: this.actor.seat, ability: this.ability.id };
  }

  /** Whether it has an effect on a player. Unlike who may be picked, this is decided silently. */
  affects(target: PlayerState): boolean {
    return !this.ability.sparesAllies || target.seat === this.actor.seat || !this.actor.isAllyOf(target);
  }

  /** What its effects are told of it: one visit for each target. */
  visits(state: GameState, seats = this.targets): Visit[] {
    const { actor, ability, picks, argument } = this;
    const targets = state.seats.idsOf(seats);
    return targets.map((target, slot) => {
      const pick = picks === seats ? target : state.at(picks[slot] as number).id;
      return { actor: actor.id, ability: ability.data, target, pick, targets, argument };
    });
  }
}

/** A team's carrier may have given no order himself. */
function withCarriers(orders: readonly Order[], picks: readonly TeamPick[]): Order[] {
  return sortBy(unique([...orders, ...picks.flatMap(({ namers }) => namers)]), ({ actor }) => actor.seat);
}

/** The actions that these orders come to, one for each team, in order of priority and then seat. */
export function actionsFrom(state: GameState, orders: readonly Order[]): NightAction[] {
  const picks = teamPicks(state, orders);
  for (const { team, how, namers } of picks) {
    const [carrier] = namers;
    state.reasons?.push({
      type: 'picked',
      faction: team.actor.faction.id,
      ability: team.ability.id,
      how,
      carrier: carrier ? carrier.actor.seat : null,
      target: carrier ? victimOf(carrier) : null,
    });
  }
  const actions: NightAction[] = [];
  for (const order of state.ruleset.hasPrecedence ? withCarriers(orders, picks) : orders) {
    const namers = order.ability.team ? picks.find((pick) => pick.namers[0] === order)?.namers : EMPTY;
    if (namers) actions.push(new NightAction(order, state.rules.teamBlock === 'all-namers' ? namers.slice(1) : EMPTY));
  }
  sortBy(actions, ({ ability }) => ability.priority).forEach((action, rank) => (action.rank = rank));
  return actions;
}
