import { BY_RULES } from '../../model/events';
import type { Sitter } from '../table/sitter';
import type { Table } from '../table/table';
import { triggersOf } from '../triggers/trigger';

type Kind = 'faction' | 'circle';

/** The group of this kind whose members a player knows. */
function groupOf({ role, faction }: Sitter, kind: Kind): string | undefined {
  if (kind === 'circle') return role.circle;
  return faction.acquainted ? faction.id : undefined;
}

/** Tells each of these players' groups of one kind who is in it now. */
export function sendRosters(table: Table, players: readonly Sitter[], kind: Kind): void {
  const groups: string[] = [];
  for (const player of players) {
    const group = groupOf(player, kind);
    if (group !== undefined && !groups.includes(group)) groups.push(group);
  }
  for (const group of groups.length > 1 ? groups.sort() : groups) {
    const living = table.sitters.filter((sitter) => sitter.alive && groupOf(sitter, kind) === group);
    const members = living.map(({ id, role }) => ({ player: id, role: role.id }));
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
  const changes = table.queues.recast;
  table.queues.recast = [];
  const touched: Record<Kind, Sitter[]> = { faction: [], circle: [] };
  const newcomers: string[] = [];
  for (const { player: id, was, cause } of changes) {
    const now = table.sitter(id);
    table.tell([id], { type: was ? 'became' : 'dealt', player: id, role: now.role.id, faction: now.faction.id }, cause);
    touched.faction.push(was ?? now, now);
    // A circle knows its members' roles and not their factions, so it must not hear of a change of faction.
    if (was?.role === now.role) continue;
    touched.circle.push(was ?? now, now);
    if (now.borne.length > 0) newcomers.push(id);
  }
  sendRosters(table, touched.faction, 'faction');
  sendRosters(table, touched.circle, 'circle');
  for (const id of newcomers) {
    for (const trigger of triggersOf(table, table.sitter(id), 'onGain'))
      if (!trigger.effect.mark) trigger.fire('onGain', id);
  }
}
