import { BY_RULES } from '../../model/events';
import type { Table } from '../table/table';
import { advance } from './advance';

/** Tells everyone his role and his allies, and opens the first stage. */
export function start(table: Table): void {
  for (const { id } of table.sitters) table.queues.recast.push({ player: id, was: null, cause: BY_RULES });
  advance(table, 'unopened');
}
