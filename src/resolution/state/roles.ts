import { unique } from '../../model/collections';
import { NONE } from '../../model/json';
import type { RoleChange } from './agenda';
import type { GameState } from './state';

/** Changes a player's role or faction. He acts in a new role from the next phase on, unless the night has yet to begin. */
export function changeRole(state: GameState, change: RoleChange): void {
  const { seat, source } = change;
  const was = state.at(seat);
  const role = change.role === undefined ? was.role : state.ruleset.role(change.role);
  const brought = change.role === undefined ? was.faction : role.faction;
  const faction = change.faction === undefined ? brought : state.ruleset.faction(change.faction);
  if (role === was.role && faction === was.faction) return;
  if (role === was.role) state.change(seat, { faction });
  else {
    const timing = state.stageRules?.data.beforeNight
      ? { actsAs: undefined, usage: NONE }
      : { actsAs: was.actsAs ?? was.role };
    state.change(seat, { role, faction, pastRoles: unique([...was.pastRoles, was.role.id]), ...timing });
  }
  const goesBySeniority = (faction.data.carrier ?? faction.data.heir) !== undefined;
  if (faction !== was.faction && goesBySeniority) state.change(seat, { joined: state.turn });
  state.agenda.recast.push({ seat, was, source });
}
