import { must } from '../../model/collections';
import type { LegalAction } from '../../model/game';
import { id, parse } from '../../model/schemas/common';
import { isAwaited } from '../../resolution/choices/awaiting';
import type { Table } from '../../resolution/table/table';
import { type Standing, standingsOf, votesIn } from '../../resolution/vote/tally';

/** How many turns a player has let pass without any answer. */
export interface MissedTurns {
  readonly player: string;
  readonly missed: number;
}

export function legalActions(table: Table, player: string): LegalAction[] {
  const seat = table.seating.get(player) ?? table.seatOf(parse(id, player, 'player'));
  return table.menus.of(seat).map(({ legal }) => legal);
}

export function awaitedPlayers(table: Table): string[] {
  return [...table.seating.keys()].filter((_, seat) => isAwaited(table, seat));
}

export function tally(table: Table): Standing[] {
  return standingsOf(table, votesIn(table, table.pending));
}

export function missedTurns({ players, missed }: Table): MissedTurns[] {
  return players.map((player, seat) => ({ player: player.id, missed: must(missed[seat]) }));
}
