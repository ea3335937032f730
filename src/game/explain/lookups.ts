// Finding a phase's actions, picks and attacks.
import type { Cause, Identity } from '../../model/events';
import type { Reason } from '../../model/reasons';
import type { Entry } from '../read/log';
import type { PhaseLog, Noted } from './phase-log';

export type Attempt = Reason<'attempted'>;

export const targetsOf = ({ picks, targets = picks }: Attempt) => targets;

/** The phase's actions that mention a player in any way. */
export function attempts(log: PhaseLog, player?: string): Attempt[] {
  return log.find('attempted', player).map(({ event }) => event);
}

/** The phase's action that a cause names. */
export function attemptOf(log: PhaseLog, { player, ability }: Pick<Cause, 'player' | 'ability'>): Attempt | undefined {
  return attempts(log, player).findLast((each) => each.actor === player && each.ability === ability);
}

export const isOf = ({ actor, ability }: Attempt, cause: Cause | undefined) =>
  cause?.player === actor && cause.ability === ability;

/** The ways in which an action came to nothing. A branch that is not taken, or a rule that does not fire, is no failure while another works. */
export function missesOf(log: PhaseLog, attempt: Attempt): Noted<'missed'>[] {
  const own = log.mentioning(attempt.actor).filter(({ cause }) => isOf(attempt, cause));
  const hasFired = own.some(({ event, cause }) => event.type !== 'missed' && cause.bearer !== undefined);
  const misses = log
    .find('missed', attempt.actor)
    .filter(({ cause }) => isOf(attempt, cause) && !(hasFired && cause.bearer));
  const branches =
    log.ability(attempt.role, attempt.ability)?.effects.filter(({ definition }) => 'scope' in definition) ?? [];
  return misses.filter(({ event }) => event.unmet).length < branches.length
    ? misses.filter(({ event }) => !event.unmet)
    : misses;
}

/** How the player's team settled on a target for an ability. */
export function teamPicks(log: PhaseLog, actor: string, ability: string): Reason<'picked'>[] {
  const { faction, role } = log.identity(actor);
  if (!log.ability(role, ability)?.team) return [];
  const isSolo = log.state.ruleset.faction(faction).solo;
  return log
    .find('picked', isSolo ? actor : faction)
    .map(({ event }) => event)
    .filter((pick) => pick.faction === faction && pick.ability === ability && (!isSolo || pick.carrier === actor));
}

export function attacksOn(log: PhaseLog, player: string): Noted<'attacked'>[] {
  return log.find('attacked', player).filter(({ event }) => event.target === player || event.victim === player);
}

/** The actions for some purpose that were meant for a player, or ended up on him. */
export function aimedAt(log: PhaseLog, player: string, purpose: 'kill' | 'protect'): Attempt[] {
  return attempts(log, player).filter(
    (each) => [...each.picks, ...targetsOf(each)].includes(player) && log.serves(each, purpose),
  );
}

/** A change of role says what its player was told, and the reason after it what he really is. */
export function trueIdentity(log: PhaseLog, { event }: Noted<'became'>): Identity {
  const next = log.entries[log.placeOf(event) + 1]?.event;
  return next?.type === 'deceived' ? next : event;
}

/** Those entries that come before an event, and after the last of the `starts` that does. */
export function since<Each extends Pick<Entry, 'event'>>(
  log: PhaseLog,
  starts: readonly Pick<Entry, 'event'>[],
  event: Entry['event'],
  entries: readonly Each[],
): Each[] {
  const end = log.placeOf(event);
  const start = starts.map((each) => log.placeOf(each.event)).findLast((place) => place < end) ?? -1;
  return entries.filter((each) => log.placeOf(each.event) > start && log.placeOf(each.event) < end);
}
