import { unique } from '../../model/collections';
import { NONE } from '../../model/json';
import { revised } from '../table/players';
import type { Caused, Conversion } from '../table/queues';
import type { Table } from '../table/table';

/** Changes a player's role or faction. He acts in a new role from the next phase on, and is told when all has settled. */
export function recast(table: Table, conversion: Caused<Conversion>): void {
  const sitter = table.sitter(conversion.player);
  const was = sitter.player;
  const { role = was.role, cause } = conversion;
  const faction =
    conversion.faction ?? (conversion.role === undefined ? was.faction : table.book.sheet(role).role.faction);
  if (role === was.role && faction === was.faction) return;
  const past =
    role === was.role
      ? {}
      : { pastRoles: unique([...(was.pastRoles ?? NONE), was.role]), actsAs: was.actsAs ?? was.role };
  table.put(revised(was, { role, faction, ...past }));
  table.queues.recast.push({ player: was.id, was: sitter, cause });
}
