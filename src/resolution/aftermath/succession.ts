import { BY_SUCCESSION } from '../../model/events';
import type { Table } from '../table/table';
import { recast } from './recast';

/** Whether somebody has had a role, and nobody in play has it now. */
function isVacant({ sitters }: Table, role: string): boolean {
  if (sitters.some((sitter) => sitter.alive && sitter.role.id === role)) return false;
  return sitters.some(({ player }) => player.role === role || player.pastRoles?.includes(role));
}

/** Gives each vacant role to its first living heir by seat, and says whether there was any. */
function promoteHeirs(table: Table): boolean {
  const tried: string[] = [];
  let hasPromoted = false;
  for (const {
    alive,
    player,
    role: { heirTo: role },
  } of table.sitters) {
    // Nobody goes back to a role that he has left, or two roles that follow each other would swap for ever.
    if (role === undefined || !alive || tried.includes(role) || player.pastRoles?.includes(role)) continue;
    tried.push(role);
    if (!isVacant(table, role)) continue;
    recast(table, { player: player.id, role, faction: player.faction, cause: BY_SUCCESSION });
    hasPromoted = true;
  }
  return hasPromoted;
}

/** Fills every vacant role that has an heir. One promotion can leave another role vacant. */
export function succeed(table: Table): void {
  while (table.book.hasHeirs && promoteHeirs(table));
}
