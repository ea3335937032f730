import { BY_PLAYER } from '../../model/events';
import type { Action } from '../../model/game';
import { NONE } from '../../model/json';
import { VOTE } from '../../model/ruleset';
import { revised } from '../table/players';
import type { Power } from '../table/rulebook';
import type { Table } from '../table/table';
import { usageOf } from './legality';

export function tracePasses(table: Table, answers: readonly Action[]): void {
  for (const { actor, ability, targets } of answers) {
    if (ability !== VOTE && targets.length === 0) table.trace({ type: 'passed', actor, ability }, BY_PLAYER);
  }
}

/** Makes a choice final. A use is spent whatever comes of it: a refund would tell the actor that he was blocked. */
export function spend(table: Table, { actor, ability, targets }: Action, power: Power): void {
  const openly = power.ability.public === true;
  const event = { type: 'used', actor, ability, targets, openly } as const;
  if (openly) table.announce(event, BY_PLAYER);
  else table.tell([actor], event, BY_PLAYER);
  if (!power.restricted) return;
  const sitter = table.sitter(actor);
  const { player } = sitter;
  const last = usageOf(sitter, power);
  const others = [...(player.usage ?? NONE)].filter((usage) => usage !== last);
  table.put(
    revised(player, {
      usage: [...others, { ability, count: (last?.count ?? 0) + 1, round: table.phase.number, targets }],
    }),
  );
}
