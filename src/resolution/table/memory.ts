import type { Memory } from '../../model/game';
import type { Json } from '../../model/json';
import type { Table } from './table';

function slotOf(table: Table, effect: string, player: string | undefined): number {
  return [...table.memory].findIndex((memory) => memory.effect === effect && memory.player === player);
}

export function recall(table: Table, effect: string, player: string | undefined): Json | undefined {
  return table.memory[slotOf(table, effect, player)]?.value;
}

export function remember(table: Table, memory: Memory): void {
  const slot = slotOf(table, memory.effect, memory.player);
  const memories = [...table.memory];
  memories[slot < 0 ? memories.length : slot] = memory;
  table.memory = memories;
}
