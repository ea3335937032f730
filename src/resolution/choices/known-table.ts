// All that a condition on a player's menu may see. It has nothing that he has not been told.
import type { KnownPlayer, KnownTable } from '../../model/effect';
import { knowsAsAlly, selfImage } from '../state/groups';
import type { PlayerState } from '../state/player';
import type { GameState } from '../state/state';

function cardKnownTo(state: GameState, viewer: PlayerState, other: PlayerState): Pick<KnownPlayer, 'role' | 'faction'> {
  if (other.seat === viewer.seat) return selfImage(state, other);
  if (!other.alive) return other.grave ?? {};
  if (!viewer.alive || !knowsAsAlly(viewer, other)) return {};
  const { poses, id } = other.role;
  return { role: poses.allies ?? poses.self ?? id, faction: other.faction.id };
}

export function tableKnownTo(state: GameState, viewer: PlayerState): KnownTable {
  return {
    actor: viewer.id,
    phase: state.phase,
    ruleset: state.ruleset.data,
    seats: state.seats.ids,
    player(id) {
      const other = state.player(id);
      return { id, status: other.status, ...cardKnownTo(state, viewer, other) };
    },
  };
}
