// A player's action, by ids, becomes a choice, by seats, or is refused with its cause.
import { type ErrorDetails, quote, RuleError, type Unavailability } from '../../model/errors';
import type { Choice } from '../../model/game';
import { NONE } from '../../model/json';
import type { Action } from '../../model/play';
import type { PlayerState } from '../state/player';
import type { CompiledAbility } from '../state/ruleset';
import { justOne } from '../state/seats';
import type { GameState, Offer } from '../state/state';
import { isDue, mayAct, whyWithheld } from './legality';
import { offerOf } from './menus';
import { isCompulsory, spareOptions } from './spares';
import { type TargetFault, whyNotTarget } from './targets';

const UNAVAILABLE: Record<Unavailability, string> = {
  'not-theirs': 'it is not one of their abilities',
  'not-now': 'it is not used at this point of the game',
  spent: 'it is spent',
  'taken-away': 'it has been taken away for now',
  'no-targets': 'there is nobody to use it on',
};

const ILLEGAL: Record<TargetFault, string> = {
  duplicate: 'they are named twice',
  out: 'they are out of play',
  self: 'it cannot be used on oneself',
  'self-only': 'its only target is its own actor',
  ally: 'it cannot be used on a teammate',
  repeat: 'it was used on them last time',
  'not-candidate': 'they are not among the candidates',
  barred: 'its actor may not use it on them',
};

export function notInPlay({ id, status }: PlayerState): RuleError {
  return new RuleError('NOT_IN_PLAY', `${quote(id)} is out of play (${status}).`, { player: id });
}

export function unavailable({ id: player }: PlayerState, ability: string, reason: Unavailability): RuleError {
  const message = `${quote(player)} cannot use ${quote(ability)}: ${UNAVAILABLE[reason]}.`;
  return new RuleError('ABILITY_UNAVAILABLE', message, { reason, player, ability });
}

/** Why an ability is not on a player's menu. */
export function whyNotOffered(state: GameState, actor: PlayerState, id: string): Unavailability {
  const ability = actor.ability(id);
  if (!ability) return actor.role.abilities.some((coming) => coming.id === id) ? 'not-now' : 'not-theirs';
  if (!isDue(state, actor, ability)) return 'not-now';
  return whyWithheld(state, actor, ability) ?? 'no-targets';
}

/** The offer of an ability. Throws unless the player may use it now. */
export function requireOffer(state: GameState, actor: PlayerState, ability: string): Offer {
  const offer = offerOf(state, actor.seat, ability);
  if (offer) return offer;
  throw actor.alive || mayAct(state, actor)
    ? unavailable(actor, ability, whyNotOffered(state, actor, ability))
    : notInPlay(actor);
}

function illegal({ id }: CompiledAbility, why: string, details: ErrorDetails): RuleError {
  return new RuleError('ILLEGAL_TARGET', `${quote(id)} ${why}.`, { ...details, ability: id });
}

function wrongCount(ability: CompiledAbility, given: number): RuleError {
  const { count, min } = ability.targeting;
  if (given === 0) return illegal(ability, 'is compulsory and cannot be passed', { reason: 'compulsory' });
  const wanted = min < count ? `${min} to ${count} targets` : `${count} ${count === 1 ? 'target' : 'targets'}`;
  return illegal(ability, `takes ${wanted}, not ${given}`, { reason: 'count', count, min });
}

function wrongTarget(ability: CompiledAbility, id: string, reason: TargetFault): RuleError {
  return illegal(ability, `cannot target ${quote(id)}: ${ILLEGAL[reason]}`, { reason, player: id });
}

function admitTarget(state: GameState, actor: PlayerState, ability: CompiledAbility, id: string): number {
  const target = state.player(id);
  const reason = whyNotTarget(state, actor, ability, target);
  if (reason !== undefined) throw wrongTarget(ability, id, reason);
  return target.seat;
}

function admitSeveral(state: GameState, actor: PlayerState, ability: CompiledAbility, ids: readonly string[]) {
  const seats = ids.map((id, index) => {
    if (ids.indexOf(id) < index) throw wrongTarget(ability, id, 'duplicate');
    return admitTarget(state, actor, ability, id);
  });
  return Object.freeze(seats);
}

function admitTargets(
  state: GameState,
  actor: PlayerState,
  ability: CompiledAbility,
  ids: readonly string[],
): readonly number[] {
  const { length } = ids;
  const { count, min } = ability.targeting;
  if (length === 0 ? isCompulsory(state, actor, ability) : length < min || length > count)
    throw wrongCount(ability, length);
  if (length === 1) return justOne(admitTarget(state, actor, ability, ids[0] as string));
  return length === 0 ? NONE : admitSeveral(state, actor, ability, ids);
}

/** The ids that an argument may be, or `undefined` if it is any text. */
export function optionsFor(state: GameState, actor: PlayerState, { argument }: CompiledAbility): string[] | undefined {
  if (argument?.spare) return spareOptions(state, actor);
  if (argument?.kind === 'text') return undefined;
  return (argument?.options ?? (argument?.kind === 'role' ? state.ruleset.roles : NONE)).map(({ id }) => id);
}

function admitArgument(
  state: GameState,
  actor: PlayerState,
  ability: CompiledAbility,
  given = ability.argument?.default,
): string {
  const options = optionsFor(state, actor, ability);
  const typed = given?.trim().toLowerCase();
  const argument = options
    ? (options.find((id) => id === given) ?? options.find((id) => id.toLowerCase() === typed))
    : given;
  if (argument !== undefined) return argument;
  const wanted = options ? options.map(quote).join(' or ') || 'no argument' : 'a text';
  throw illegal(ability, `takes ${wanted}`, { reason: 'argument' });
}

/** Throws, with the cause, unless the action is legal now. */
export function admit(
  state: GameState,
  actor: PlayerState,
  { ability }: Offer,
  ids: Action['targets'],
  argument?: string,
): Choice {
  const targets = admitTargets(state, actor, ability, ids);
  const choice = { actor: actor.seat, ability: ability.id, targets };
  const needsNone = targets.length === 0 || (argument === undefined && !ability.argument);
  return needsNone ? choice : { ...choice, argument: admitArgument(state, actor, ability, argument) };
}
