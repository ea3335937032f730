import { must } from '../../model/collections';
import { type ErrorDetails, type Illegality, quote, RuleError, type Unavailability } from '../../model/errors';
import type { Action, Player } from '../../model/game';
import type { Power } from '../table/rulebook';
import type { Sitter } from '../table/sitter';
import type { Table } from '../table/table';
import { mayAct, whyNotTarget, whyUnavailable } from './legality';

const UNAVAILABLE: Record<Unavailability, string> = {
  'not-theirs': 'it is not one of their abilities',
  'not-now': 'it is not used at this point of the game',
  spent: 'it is spent',
  'taken-away': 'it has been taken away for now',
  'no-targets': 'there is nobody to use it on',
};

const ILLEGAL: Record<Exclude<Illegality, 'count' | 'compulsory'>, string> = {
  duplicate: 'they are named twice',
  out: 'they are out of play',
  self: 'it cannot be used on oneself',
  'self-only': 'its only target is its own actor',
  ally: 'it cannot be used on a teammate',
  repeat: 'it was used on them last time',
  'not-candidate': 'they are not among the candidates',
};

export function notInPlay({ id, status }: Player): RuleError {
  return new RuleError('NOT_IN_PLAY', `${quote(id)} is out of play (${status}).`, { player: id });
}

function unavailable(table: Table, actor: Sitter, ability: string): RuleError {
  const { menus, book } = table;
  const isCalled = mayAct(menus, actor);
  if (!isCalled && !actor.alive) return notInPlay(actor.player);
  const power = actor.power(ability);
  const isComing = book.sheet(actor.role.id).powers.some(({ id }) => id === ability);
  let reason: Unavailability = isComing ? 'not-now' : 'not-theirs';
  if (power) reason = isCalled ? (whyUnavailable(menus, actor, power) ?? 'no-targets') : 'not-now';
  const message = `${quote(actor.id)} cannot use ${quote(ability)}: ${UNAVAILABLE[reason]}.`;
  return new RuleError('ABILITY_UNAVAILABLE', message, { reason, player: actor.id, ability });
}

/** The ability, if the player may use it now. */
export function availablePower(table: Table, actor: Sitter, ability: string): Power {
  const offer = table.menus.offer(actor.seat, ability);
  if (offer) return offer.power;
  throw unavailable(table, actor, ability);
}

function illegal(power: Power, why: string, details: ErrorDetails): RuleError {
  return new RuleError('ILLEGAL_TARGET', `${quote(power.id)} ${why}.`, { ...details, ability: power.id });
}

/** What is wrong with an action's targets, if anything. */
export function targetFault(
  table: Table,
  actor: Sitter,
  power: Power,
  targets: readonly string[],
): RuleError | undefined {
  const { count, min } = power.aim;
  if (targets.length === 0) {
    return power.ability.compulsory
      ? illegal(power, 'is compulsory and cannot be passed', { reason: 'compulsory' })
      : undefined;
  }
  if (targets.length < min || targets.length > count) {
    const wanted = min < count ? `${min} to ${count} targets` : `${count} ${count === 1 ? 'target' : 'targets'}`;
    return illegal(power, `takes ${wanted}, not ${targets.length}`, { reason: 'count', count, min });
  }
  for (let index = 0; index < targets.length; index++) {
    const id = must(targets[index]);
    const isRepeated = index > 0 && targets.indexOf(id) < index;
    const reason = isRepeated ? 'duplicate' : whyNotTarget(table.menus, actor, power, table.sitter(id));
    if (reason) return illegal(power, `cannot target ${quote(id)}: ${ILLEGAL[reason]}`, { reason, player: id });
  }
  return undefined;
}

/** The ability that an action uses. Throws, with the cause, unless the action is legal now. */
export function admit(table: Table, actor: Sitter, { ability, targets }: Action): Power {
  const power = availablePower(table, actor, ability);
  const fault = targetFault(table, actor, power, targets);
  if (fault) throw fault;
  return power;
}
