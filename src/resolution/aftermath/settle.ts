import type { Table } from '../table/table';
import { deliver } from '../vote/deliver';
import { announceDepartures, runDepartures } from './departures';
import { introduce } from './introductions';
import { succeed } from './succession';

/** Neither the order of the bulletins nor their number may show who caused them. */
function postBulletins(table: Table): void {
  const keyed = table.queues.bulletins
    .splice(0)
    .map((bulletin) => [JSON.stringify([bulletin.player, bulletin.event]), bulletin] as const);
  const distinct = new Map(keyed.sort(([a], [b]) => Number(a > b) - Number(a < b)));
  for (const { player, event, cause } of table.bySeat([...distinct.values()], (bulletin) => bulletin.player)) {
    if (table.sitter(player).alive) table.announce(event, cause);
  }
}

/** Runs all that was set in motion to its end: verdicts, chains of departures, succession, and the news of each. */
export function settle(table: Table): void {
  const { queues } = table;
  while (queues.verdicts.length + queues.leaving.length + queues.left.length + queues.recast.length > 0) {
    for (let next = queues.verdicts.shift(); next; next = queues.verdicts.shift())
      deliver(table, next.verdict, next.cause);
    runDepartures(table);
    announceDepartures(table);
    succeed(table);
    if (queues.recast.length > 0) introduce(table);
  }
  if (queues.bulletins.length > 0) postBulletins(table);
}
