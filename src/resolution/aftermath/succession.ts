import { BY_SUCCESSION } from '../../model/events';
import { isAlive, type Player } from '../../model/game';
import { NONE } from '../../model/json';
import type { Table } from '../table/table';
import { recast } from './recast';

/** The roles that somebody has had and nobody in play has now. */
function vacancies(players: readonly Player[]): Set<string> {
  const vacant = new Set(players.flatMap(({ role, pastRoles = NONE }) => [role, ...pastRoles]));
  for (const player of players) if (isAlive(player)) vacant.delete(player.role);
  return vacant;
}

/** Gives each vacant role to its first living heir by seat, and says whether there was any. */
function promoteHeirs(table: Table): boolean {
  let vacant: Set<string> | undefined;
  let hasPromoted = false;
  for (const player of [...table.players]) {
    const role = table.book.sheet(player.role).role.heirTo;
    // Nobody goes back to a role that he has left, or two roles that follow each other would swap for ever.
    if (role === undefined || !isAlive(player) || player.pastRoles?.includes(role)) continue;
    vacant ??= vacancies(table.players);
    if (!vacant.delete(role)) continue;
    recast(table, { player: player.id, role, faction: player.faction, cause: BY_SUCCESSION });
    hasPromoted = true;
  }
  return hasPromoted;
}

/** Fills every vacant role that has an heir. One promotion can leave another role vacant. */
export function succeed(table: Table): void {
  while (table.book.hasHeirs && promoteHeirs(table));
}
