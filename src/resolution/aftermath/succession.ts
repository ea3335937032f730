import { BY_SUCCESSION } from '../../model/events';
import { byPrecedence } from '../choices/precedence';
import { changeRole } from '../state/roles';
import type { GameState } from '../state/state';

/** Whether somebody has had a role, and nobody in play has it now. */
function isVacant({ players }: GameState, role: string): boolean {
  if (players.some((player) => player.alive && player.role.id === role)) return false;
  return players.some((player) => player.role.id === role || player.pastRoles.includes(role));
}

/** Gives each vacant role to its first living heir, and says whether there was any. */
function promoteHeirs(state: GameState): boolean {
  const tried: string[] = [];
  let hasPromoted = false;
  for (const { seat, alive, role: own, faction, pastRoles } of byPrecedence(
    state,
    'heir',
    [...state.players],
    (player) => player,
  )) {
    const role = own.data.heirTo;
    // Nobody goes back to a role that he has left, or two roles that follow each other would swap for ever.
    if (role === undefined || !alive || tried.includes(role) || pastRoles.includes(role)) continue;
    tried.push(role);
    if (!isVacant(state, role)) continue;
    changeRole(state, { seat, role, faction: faction.id, source: { cause: BY_SUCCESSION } });
    hasPromoted = true;
  }
  return hasPromoted;
}

/** Fills every vacant role that has an heir. One promotion can leave another role vacant. */
export function succeed(state: GameState): void {
  while (state.ruleset.hasHeirs && promoteHeirs(state));
}
