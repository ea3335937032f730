// The spare cards that a player may name. He has been told of them all, so his menu leaks nothing.
import { unique } from '../../model/collections';
import { NONE } from '../../model/json';
import type { PlayerState } from '../state/player';
import type { CompiledAbility, CompiledRole } from '../state/ruleset';
import type { GameState } from '../state/state';

const believed = ({ id, poses }: CompiledRole) => poses.self ?? id;

/** Those of a role's cards that a player has not held. */
export function sparesOf(
  { spares, ruleset }: GameState,
  player: PlayerState,
  role = player.actsAs ?? player.role,
): string[] {
  const pile = spares && Object.hasOwn(spares, believed(role)) ? spares[believed(role)] : undefined;
  const held = player.pastRoles.map((id) => believed(ruleset.role(id)));
  return (pile ?? NONE).filter((card) => !held.includes(card));
}

export const spareOptions = (state: GameState, player: PlayerState) => unique(sparesOf(state, player)).sort();

/** Whether a player may not pass an ability. */
export function isCompulsory(state: GameState, player: PlayerState, ability: CompiledAbility): boolean {
  if (!ability.argument?.spare || ability.compulsory) return ability.compulsory;
  const { ruleset } = state;
  const { mustTakeHostile = false } = ruleset.role(believed(player.actsAs ?? player.role)).data.spares ?? {};
  return mustTakeHostile && sparesOf(state, player).every((card) => ruleset.role(card).faction.kind === 'hostile');
}
