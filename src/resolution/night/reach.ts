// Which actions an interference takes hold of.
import { guarded } from '../../model/failure';
import { EMPTY } from '../../model/json';
import { reach } from '../hooks/hooks';
import type { CompiledInterference } from '../state/effects';
import type { CompiledAbility } from '../state/ruleset';
import type { GameState } from '../state/state';
import { Trigger } from '../state/trigger';
import type { NightAction } from './action';

/** For each of an action's targets, every seat on which it might yet land. */
export type Places = readonly ReadonlySet<number>[];

export function placesOf(targets: readonly number[]): Places {
  return [...targets].map((seat) => new Set([seat]));
}

export function carriersOf({ actor, standIns }: NightAction): number[] {
  return [actor.seat, ...standIns.map((order) => order.actor.seat)];
}

/** Whether an interference applies to an ability at all. */
export function applies(
  { isBlock, ignores, effect }: CompiledInterference,
  { data, isUntargeted, purposes }: CompiledAbility,
): boolean {
  if (isBlock ? data.unblockable : isUntargeted) return false;
  return !ignores || !guarded(effect.name, () => ignores(data, purposes));
}

/** The seats by which, or at which, the actions are that an interference takes hold of. */
export function subjectsOf(
  state: GameState,
  source: NightAction,
  rule: CompiledInterference,
  places: Places,
): number[] {
  const trigger = rule.effect.within && new Trigger(rule.effect, source.actor.seat, source.ability.data);
  const subjects: number[] = [];
  places.forEach((seats, slot) => {
    for (const seat of (rule.target ?? slot) === slot ? seats : EMPTY) {
      if (!source.affects(state.at(seat))) continue;
      const visit = trigger && source.visits(state, source.targets.with(slot, seat))[slot];
      if (visit) subjects.push(...state.seats.seatsOf(reach(state, trigger, visit)));
      else subjects.push(seat);
    }
  });
  return subjects;
}
