// Who knows whom, and who is in which group.
import { guarded } from '../../model/failure';
import { EMPTY } from '../../model/json';
import type { Guest } from '../../model/play';
import { DEAD } from '../../model/ruleset';
import type { PlayerState } from './player';
import type { GameState } from './state';

/** What a player is told that he is. */
export function selfImage({ ruleset }: GameState, { role, faction }: PlayerState): { role: string; faction: string } {
  const { self } = role.poses;
  if (self === undefined) return { role: role.id, faction: faction.id };
  return { role: self, faction: (faction === role.faction ? ruleset.role(self).faction : faction).id };
}

/** Whether a player is told who his faction are. A role keeps its holder apart only from its own side. */
export function knowsAllies({ role, faction }: PlayerState): boolean {
  return faction.acquainted && (faction !== role.faction || role.knowsAllies);
}

/** Whether they are told of him. */
export function isKnownToAllies({ role, faction }: PlayerState): boolean {
  return faction.acquainted && (faction !== role.faction || role.knownToAllies);
}

/** Whether a player has a part in his faction's chat, and sees its picks. */
export function isInsider(player: PlayerState): boolean {
  return knowsAllies(player) && isKnownToAllies(player);
}

/** Whether one player has been told that another is of his faction. */
export function knowsAsAlly(one: PlayerState, other: PlayerState): boolean {
  return one.faction === other.faction && knowsAllies(one) && isKnownToAllies(other);
}

/** A place in a group. Where a group has several chats, `key` says which, by the seats of its owners. */
export interface Membership {
  readonly group: string;
  readonly key: string;
  readonly as?: Guest | undefined;
}

/** A player's groups, and the chats in which he is a guest. */
export function placesHeldBy(state: GameState, { id, role, effects }: PlayerState): readonly Membership[] {
  const { circle } = role.data;
  let places: readonly Membership[] = circle === undefined ? EMPTY : [{ group: circle, key: circle }];
  for (const { name, definition, options, mark } of effects) {
    const joined = definition.joins && guarded(name, () => definition.joins?.(options, { bearer: id, mark }));
    if (!joined) continue;
    const { group, among = EMPTY, as } = joined;
    const seats = state.seats.seatsOf(among).sort((a, b) => a - b);
    const key = [group, ...seats.map((seat) => seat + 1)].join('#');
    if (!places.some((each) => each.key === key && each.as === as)) places = [...places, { group, key, as }];
  }
  return places;
}

export function membershipsOf(state: GameState, player: PlayerState): readonly Membership[] {
  const places = placesHeldBy(state, player);
  return places.length === 0 ? places : places.filter(({ as }) => !as);
}

/** Whether a stage is being held for a player, or is still to be. */
function hasLastAct({ stages }: GameState, { id }: PlayerState): boolean {
  return stages.some(({ actors }) => actors?.includes(id));
}

/** Those who are in a group now. Whoever leaves is in none until his last act is over, and then in that of the dead. */
export function membersOf(state: GameState, key: string): PlayerState[] {
  return state.players.filter((player) =>
    player.alive
      ? membershipsOf(state, player).some((each) => each.key === key)
      : key === DEAD && !hasLastAct(state, player),
  );
}

export const THE_DEAD: Membership = { group: DEAD, key: DEAD };
