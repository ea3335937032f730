import { BY_RULES } from '../../model/events';
import { isAlive, type Player } from '../../model/game';
import type { Table } from '../table/table';
import { triggersOf } from '../triggers/trigger';

type Kind = 'faction' | 'circle';

/** The group of this kind whose members a player knows. */
function groupOf({ book }: Table, player: Player, kind: Kind): string | undefined {
  if (kind === 'circle') return book.sheet(player.role).role.circle;
  return book.faction(player.faction).acquainted ? player.faction : undefined;
}

/** Tells each of these players' groups of one kind who is in it now. */
export function sendRosters(table: Table, players: readonly Player[], kind: Kind): void {
  const groups = new Set<string>();
  for (const player of players) {
    const group = groupOf(table, player, kind);
    if (group !== undefined) groups.add(group);
  }
  for (const group of [...groups].sort()) {
    const living = table.players.filter((player) => isAlive(player) && groupOf(table, player, kind) === group);
    const members = living.map(({ id, role }) => ({ player: id, role }));
    if (living.length > 0)
      table.tell(
        living.map(({ id }) => id),
        { type: 'allies', group, kind, members },
        BY_RULES,
      );
  }
}

/** Tells those who were dealt a role, or whose role or faction has changed; then their allies, and nobody else. */
export function introduce(table: Table): void {
  const changes = table.queues.recast.splice(0);
  const touched: Record<Kind, Player[]> = { faction: [], circle: [] };
  const newcomers: string[] = [];
  for (const { player: id, was, cause } of changes) {
    const now = table.player(id);
    const both = was ? [was, now] : [now];
    table.tell([id], { type: was ? 'became' : 'dealt', player: id, role: now.role, faction: now.faction }, cause);
    touched.faction.push(...both);
    // A circle knows its members' roles and not their factions, so it must not hear of a change of faction.
    if (was?.role === now.role) continue;
    touched.circle.push(...both);
    newcomers.push(id);
  }
  sendRosters(table, touched.faction, 'faction');
  sendRosters(table, touched.circle, 'circle');
  for (const id of newcomers) {
    for (const trigger of triggersOf(table, table.player(id), 'onGain')) if (!trigger.mark) trigger.fire('onGain', id);
  }
}
