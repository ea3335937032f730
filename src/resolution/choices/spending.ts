// Choices become final. A use is spent whatever comes of it: a refund would tell the actor that he was blocked.
import type { Choice } from '../../model/game';
import type { Mutable } from '../../model/json';
import type { Logged } from '../../model/log';
import type { Usage } from '../../model/players';
import { justOne } from '../state/seats';
import type { GameState } from '../state/state';
import { triggerOf } from '../hooks/hooks';
import { whyNotOffered } from './admit';
import { forbiddenBy, isDue, isShared, mayAct, usageOf } from './legality';
import { offerOf } from './menus';
import { type Order, teamPicks, victimOf } from './teams';

function nextUsage(state: GameState, { actor, ability, choice }: Order): [Usage | undefined, Usage] {
  const last = usageOf(state, actor, ability);
  const targets = state.seats.idsOf(choice.targets);
  const next = { ability: ability.id, count: (last?.count ?? 0) + 1, round: state.phase.number, targets };
  if (!ability.targeting.selfLimit) return [last, next];
  return [last, { ...next, onSelf: (last?.onSelf ?? 0) + Number(targets.includes(actor.id)) }];
}

/** A team spends one use, whoever named the target, and all who share those uses hear of it. */
function spendForTeams(state: GameState, orders: readonly Order[]): void {
  const shared = orders.filter(({ actor, ability }) => isShared(actor, ability));
  for (const [carrier] of teamPicks(state, shared).map(({ namers }) => namers)) {
    if (!carrier?.ability.isRestricted) continue;
    const { actor, ability } = carrier;
    const [last, next] = nextUsage(state, carrier);
    state.teamUsage = [...state.teamUsage.filter((usage) => usage !== last), { faction: actor.faction.id, ...next }];
    state.menus = undefined;
    const holders = state.players.filter((mate) => {
      const own = mate.alive && mate.isAllyOf(actor) && mate.ability(ability.id);
      return own && own.team && own.isRestricted;
    });
    state.log?.push({
      type: 'spent',
      to: holders.map(({ seat }) => seat),
      ability: ability.id,
      target: victimOf(carrier),
    });
  }
}

export function spend(state: GameState, orders: readonly Order[]): void {
  for (const order of orders) {
    const { actor, targets, argument } = order.choice;
    const { ability } = order;
    if (state.log) {
      const openly = ability.public;
      const used: Mutable<Logged & { type: 'used' }> = { type: 'used', actor, ability: ability.id, targets, openly };
      // A player's own words are for those to whom the ability's effects give them.
      if (argument !== undefined && !(openly && ability.argument?.kind === 'text')) used.argument = argument;
      if (!openly) used.to = justOne(actor);
      state.log.push(used);
    }
    if (!ability.isRestricted || isShared(order.actor, ability)) continue;
    const player = state.at(actor);
    const [last, next] = nextUsage(state, { ...order, actor: player });
    state.change(actor, { usage: [...player.usage.filter((usage) => usage !== last), next] });
  }
  if (orders.some(({ ability }) => ability.team && ability.isRestricted)) spendForTeams(state, orders);
}

/** Notes why each ability of the stage that is not used is not: it was passed, or was not on offer. */
export function noteUnused(state: GameState, answers: readonly Choice[]): void {
  const { reasons } = state;
  if (!reasons) return;
  for (const { actor, ability, targets } of answers)
    if (targets.length === 0 && ability !== 'vote') reasons.push({ type: 'passed', actor, ability });
  for (const player of state.players) {
    if (!mayAct(state, player)) continue;
    for (const ability of player.abilities) {
      if (!isDue(state, player, ability) || offerOf(state, player.seat, ability.id)) continue;
      const why = whyNotOffered(state, player, ability.id);
      const withheld = { type: 'withheld', actor: player.seat, ability: ability.id, why } as const;
      const effect = why === 'taken-away' && forbiddenBy(player, ability);
      reasons.push(effect ? { ...withheld, cause: triggerOf(state, player, effect).cause } : withheld);
    }
  }
}
