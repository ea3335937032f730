import { BY_PLAYER, type GameEvent } from '../../model/events';
import type { Action } from '../../model/game';
import { VOTE } from '../../model/ruleset';
import { admit, availablePower } from '../choices/admit';
import { place, retract } from '../choices/pending';
import { spend } from '../choices/spending';
import { perform } from '../actions/perform';
import { choicesOf } from '../actions/teams';
import type { Table } from '../table/table';
import { fireForLiving } from '../triggers/trigger';
import { advance } from './advance';
import { closeOnMajority } from './close';

function reportVote(table: Table, event: GameEvent<'voted' | 'unvoted'>): void {
  if (table.rules.secretBallot) table.tell([event.actor], event, BY_PLAYER);
  else table.announce(event, BY_PLAYER);
}

/** Goes on after something has happened in the middle of a stage. */
export function resume(table: Table): void {
  const { phase } = table;
  advance(table, 'held');
  if (table.phase === phase) {
    fireForLiving(table, 'onMidStage');
    advance(table, 'held');
  }
  closeOnMajority(table);
}

/** Takes a player's choice, if it is legal. */
export function submit(table: Table, action: Action): void {
  const actor = table.sitter(action.actor);
  const power = admit(table, actor, action);
  if (power.ability.instant && action.targets.length > 0) {
    retract(table, actor, action.ability);
    spend(table, action, power);
    perform(table, choicesOf(table, [action]), 'stage');
    resume(table);
    return;
  }
  place(table, actor, action);
  if (action.ability !== VOTE) return;
  reportVote(table, { type: 'voted', actor: action.actor, target: action.targets[0] ?? null });
  closeOnMajority(table);
}

/** Takes a choice back, so that its actor is awaited again. */
export function withdraw(table: Table, actor: string, ability: string): void {
  const sitter = table.sitter(actor);
  availablePower(table, sitter, ability);
  if (retract(table, sitter, ability) && ability === VOTE) reportVote(table, { type: 'unvoted', actor });
}
