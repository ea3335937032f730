import { BY_RULES } from '../../model/events';
import { isAlive, type Outcome, phaseId, type Player } from '../../model/game';
import { NONE } from '../../model/json';
import type { Table } from '../table/table';
import { forLivingBearers, triggersOf } from '../triggers/trigger';
import { vetted } from '../triggers/vetting';

export const DRAW: Outcome = { faction: null, winners: NONE };

function wonBy(table: Table, faction: string, isMember: (player: Player) => boolean): Outcome {
  return { faction, winners: table.players.filter(isMember).map(({ id }) => id) };
}

/** Who has won by the numbers alone. */
function bySides(table: Table): Outcome | null {
  const { book } = table;
  const count = { town: 0, hostile: 0, neutral: 0 };
  let hostile: Player | undefined;
  for (const player of table.players) {
    if (!isAlive(player)) continue;
    const { kind } = book.faction(player.faction);
    count[kind]++;
    if (kind === 'hostile' && !book.sameSide((hostile ??= player), player)) return null;
  }
  if (hostile) {
    const side = hostile;
    const hasWon = table.rules.victory === 'parity' ? count.hostile >= count.town + count.neutral : count.town === 0;
    return hasWon ? wonBy(table, side.faction, (player) => book.sameSide(side, player)) : null;
  }
  const { town } = book;
  return town && count.town + count.neutral > 0 ? wonBy(table, town.id, ({ faction }) => faction === town.id) : DRAW;
}

/** The outcome as things stand, once each effect has had its say; `null` while play goes on. */
export function judge(table: Table): Outcome | null {
  let outcome = bySides(table);
  forLivingBearers(table, 'judges', (trigger, bearer) => {
    outcome = trigger.fire('judges', { bearer, outcome }, (own) =>
      own === outcome || own === null ? own : vetted(table, 'outcome', own),
    );
  });
  return outcome;
}

function wins(table: Table, player: Player, sharesWin: boolean): boolean {
  if (player.status === 'removed') return false;
  const own = triggersOf(table, player, 'wins').map((trigger) => trigger.fire('wins', player.id));
  return own.includes(true) || (sharesWin && !own.includes(false));
}

/** Ends the game: adds those who won on their own terms, and shows every role. */
export function finish(table: Table, { faction, winners: side }: Outcome): void {
  const sharing = new Set(side);
  const winners = table.players.filter((player) => wins(table, player, sharing.has(player.id))).map(({ id }) => id);
  const roles = table.players.map((player) => ({ player: player.id, role: player.role, faction: player.faction }));
  table.outcome = { faction, winners };
  table.phase = { id: phaseId('over', table.phase.number), kind: 'over', number: table.phase.number };
  table.stages = [];
  table.pending = [];
  table.announce({ type: 'ended', faction, winners, roles }, BY_RULES);
}
