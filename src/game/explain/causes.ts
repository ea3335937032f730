// From each recorded reason to a fact, and from its causes to the facts behind it. Nothing here is guessed.
import type { Cause } from '../../model/events';
import { frozenCopy, NONE } from '../../model/json';
import type { PhaseLog, Noted } from './phase-log';
import type { Fact } from './facts';
import {
  aimedAt,
  type Attempt,
  attacksOn,
  attemptOf,
  attempts,
  isOf,
  missesOf,
  since,
  targetsOf,
  teamPicks,
  trueIdentity,
} from './lookups';
import type { ExplanationNode } from './tree';
import { readingsIn } from '../../effects/language/schema';
import { turnOf } from '../../model/play';

/** The disguises that fooled a player's question, about these players or about any. */
export function disguisesMet(log: PhaseLog, viewer: string, players?: readonly string[]): ExplanationNode[] {
  return log
    .find('disguised', viewer)
    .filter(({ event }) => event.viewer === viewer && (players?.includes(event.player) ?? true))
    .map(({ event, cause }) => causeNode(log, cause, event.player));
}

/** Why an action came out as it did: who stopped it or else what let it be made, and who moved or forced it. */
function circumstances(log: PhaseLog, attempt: Attempt): ExplanationNode[] {
  const { actor, ability, stopped, stoppedBy = NONE, movedBy = NONE, enlistedBy = NONE } = attempt;
  // A borrowed ability may have the id of the one that borrowed it.
  const enlisting = enlistedBy.flatMap((cause) =>
    attempts(log, cause.player).filter((each) => each !== attempt && isOf(each, cause)),
  );
  const others = [...stoppedBy, ...movedBy].flatMap((cause) => {
    if (cause.kind === 'effect') return causeNode(log, cause, cause.bearer ?? targetsOf(attempt)[0] ?? actor, attempt);
    const other = attemptOf(log, cause);
    return other ? actionNode(log, other) : [];
  });
  others.push(...enlisting.map((each) => actionNode(log, each)));
  if (stopped) return [...others, ...missesOf(log, attempt).map((each) => mootNode(log, each))];
  const foiled = attempts(log, actor).filter(({ freed }) => freed?.includes(actor));
  const free: ExplanationNode = {
    fact: { type: 'free', player: actor },
    reasons: () => foiled.map((each) => actionNode(log, each)),
  };
  return [
    ...teamPicks(log, actor, ability).map((fact) => ({ fact })),
    ...others,
    ...(foiled.length > 0 ? [free] : []),
    ...(log.mentioning(actor).some(({ cause }) => cause.misled === 'disguise' && isOf(attempt, cause))
      ? disguisesMet(log, actor)
      : []),
  ];
}

export function actionNode(log: PhaseLog, attempt: Attempt): ExplanationNode {
  const { actor, role, ability, picks, looped = false, stopped: result = 'done' } = attempt;
  const [sole, ...more] = log.ability(role, ability)?.effects ?? NONE;
  // A heal is given whether or not it is needed, but an action that only passes effects on has then done nothing.
  const inVain =
    sole?.definition.holds &&
    more.length === 0 &&
    missesOf(log, attempt).some(({ event, cause }) => event.why ?? cause.bearer);
  return {
    fact: {
      type: 'action',
      actor,
      role,
      ability,
      picks,
      targets: targetsOf(attempt),
      result,
      looped,
      ...(inVain && { inVain }),
    },
    reasons: () => circumstances(log, attempt),
  };
}

/** An effect that came to nothing, with the attack that it left to others, or the disguise that it went by. */
export function mootNode(
  log: PhaseLog,
  { event, cause }: Noted<'missed'>,
  action: readonly ExplanationNode[] = NONE,
): ExplanationNode {
  const { effect = '', player: actor = event.target } = cause;
  const attacks = attacksOn(log, event.target);
  const isPreempted = event.why === 'forestalled' || event.why === 'unattacked';
  return {
    fact: { ...event, type: 'moot', effect, actor, attacked: attacks.length > 0 },
    reasons: () => [
      ...action,
      ...(isPreempted ? attacks.map((each) => attackNode(log, each)) : []),
      ...(readingsIn(event.unmet).includes('guises') ? disguisesMet(log, actor, [event.target]) : []),
    ],
  };
}

/** Each way in which an action came to nothing although it went through, or else just the action. */
export function actionStory(log: PhaseLog, attempt: Attempt): ExplanationNode[] {
  const { actor, spared = NONE, stopped } = attempt;
  const action = [actionNode(log, attempt)];
  const failures = [
    ...spared.map((target): ExplanationNode => ({ fact: { type: 'spared', actor, target }, reasons: () => action })),
    ...missesOf(log, attempt).map((each) => mootNode(log, each, action)),
  ];
  return stopped || failures.length === 0 ? action : failures;
}

/** An action, and the leaving that had its stage called, if one did. */
function calledActionNode(log: PhaseLog, attempt: Attempt): ExplanationNode {
  const stage = log.ability(attempt.role, attempt.ability)?.stage;
  const callers = log
    .find('called', attempt.actor)
    .flatMap(({ event, cause }) => (event.stage === stage && cause.bearer) || []);
  return {
    ...actionNode(log, attempt),
    reasons: () => [...circumstances(log, attempt), ...callers.flatMap((caller) => departures(log, caller))],
  };
}

/** The leaving, the visit or the attack that set a rule off. */
function occasion(log: PhaseLog, { player, what }: NonNullable<Cause['after']>, bearer: string): ExplanationNode[] {
  if (what === 'left') return departures(log, player);
  const attacks = attacksOn(log, bearer).filter(({ event }) => event.attacker === player);
  if (what === 'attacked') return attacks.map(({ cause }) => causeNode(log, cause, bearer));
  const visits = attempts(log, player).filter((each) => each.actor === player && targetsOf(each).includes(bearer));
  return visits.map((each) => actionNode(log, each));
}

/** What left the mark that a cause comes of, unless that is an action of this phase. */
function markedBy(
  log: PhaseLog,
  { effect = '', player, ability, bearer }: Cause,
): readonly ExplanationNode[] | undefined {
  const turn = turnOf(log.phase, log.state.rules);
  const [then, mark] =
    log.origin(
      'marked',
      ({ event, cause }) =>
        event.player === bearer &&
        cause.player === player &&
        cause.ability === ability &&
        event.effects.includes(effect) &&
        (event.until ?? turn) >= turn,
    ) ?? [];
  if (!then || !mark || (then === log && attemptOf(log, mark.cause))) return undefined;
  const node = causeNode(then, mark.cause, mark.event.player);
  if (then === log && mark.cause.bearer === bearer) return undefined;
  const dated = (each: ExplanationNode) =>
    each.fact.type === 'action' && then !== log ? { ...each, fact: { phase: then.phase, ...each.fact } } : each;
  return (node.fact.type === 'effect' ? (node.reasons?.() ?? NONE) : [node]).map(dated);
}

/** How a player came by the role whose trait a cause is, unless he was dealt it. */
function recastBy(log: PhaseLog, { effect, player, ability }: Cause): ExplanationNode[] {
  const [then, change] = log.origin('became', ({ event }) => event.player === player) ?? [];
  if (!then || !change || then === log || ability !== undefined) return [];
  const { player: holder } = change.event;
  return log.hasTrait(holder, effect) && !then.hasTrait(holder, effect) ? [becameNode(then, change)] : [];
}

/** What a cause did to a player: an action aimed at him, a side effect of one, or a mark or a trait. */
export function causeNode(log: PhaseLog, cause: Cause, target: string, explained?: Attempt): ExplanationNode {
  const { effect, player: source, ability, bearer } = cause;
  if (effect === undefined) return { fact: { type: 'host', player: target } };
  const found = source === undefined ? undefined : attemptOf(log, cause);
  const attempt = found === explained ? undefined : found;
  const isOnTarget = attempt !== undefined && !attempt.stopped && targetsOf(attempt).includes(target);
  if (isOnTarget && bearer === undefined) return calledActionNode(log, attempt);
  const role = source === undefined ? undefined : log.identity(source).role;
  return {
    fact: frozenCopy({ type: 'effect', effect, target, source, role, ability, bearer }) as Fact,
    reasons() {
      if (bearer === undefined) return attempt ? [calledActionNode(log, attempt)] : [];
      const follows = bearer !== target && !cause.after && log.state.ruleset.known.find(effect)?.onLeave !== undefined;
      if (follows) return departures(log, bearer);
      const setOff = cause.after ? occasion(log, cause.after, bearer) : [];
      const marking = markedBy(log, cause);
      if (marking) return [...setOff, ...marking];
      // The line of a mark that an action has just put on its target tells of that action.
      if (isOnTarget && bearer === target && !cause.after) return circumstances(log, attempt);
      return [...setOff, ...(attempt && !attempt.stopped ? [actionNode(log, attempt)] : recastBy(log, cause))];
    },
  };
}

export function attackNode(log: PhaseLog, { event, cause }: Noted<'attacked'>): ExplanationNode {
  const { attacker, target, victim = target, result, pierces = false, guardedBy, savedBy = NONE } = event;
  return {
    fact: { type: 'attack', attacker, target, victim, result, pierces },
    reasons: () => [
      ...(result === 'killed' ? [causeNode(log, cause, target)] : []),
      ...(guardedBy ? [causeNode(log, guardedBy, target)] : []),
      ...savedBy.map((saver) => causeNode(log, saver, victim)),
    ],
  };
}

/** A verdict, with the effect that gave it and those that weighed on its count. */
export function verdictNode(log: PhaseLog, { event, cause }: Noted<'verdict'>): ExplanationNode {
  const reasons = () => {
    const weights = since(log, log.find('verdict'), event, log.find('weighed'));
    const sentenced = cause.kind === 'effect' && cause.player !== undefined ? event.jailed : NONE;
    return [
      ...sentenced.map((player) => causeNode(log, cause, player)),
      ...weights.map((each) => causeNode(log, each.cause, each.event.player)),
    ];
  };
  return { fact: event, reasons };
}

function whyLeft(log: PhaseLog, { event: leaving, cause }: Noted<'eliminated'>): ExplanationNode[] {
  const { player, status } = leaving;
  // He may have left, and come back, earlier in the phase.
  const returns = log.find('revived', player).filter(({ event }) => event.player === player);
  const verdicts = since(log, returns, leaving, status === 'jailed' ? log.find('verdict', player) : NONE).filter(
    ({ event }) => event.jailed.includes(player),
  );
  if (verdicts.length > 0) return verdicts.map((each) => verdictNode(log, each));
  const taken = since(log, returns, leaving, status === 'dead' ? attacksOn(log, player) : NONE).filter(
    ({ event }) => (event.victim ?? event.target) === player,
  );
  const fatal = taken.filter(({ event }) => event.result === 'killed');
  if (fatal.length === 0) return [causeNode(log, cause, player)];
  const rescues = aimedAt(log, player, 'protect').flatMap((each) => actionStory(log, each));
  return [...fatal.map((each) => attackNode(log, each)), ...rescues];
}

/** How a role's last holders lost it: by leaving or by taking another, in this phase or the latest in which any did. */
function lossesOf(log: PhaseLog | undefined, role: string, heir: string): ExplanationNode[] {
  if (!log) return [];
  const changes = log.find('became').filter(({ event }) => event.player !== heir);
  const takers = changes.flatMap((each) => (trueIdentity(log, each).role === role ? each.event.player : []));
  const leavings = log
    .find('eliminated')
    .filter(({ event: { player } }) => log.identity(player).role === role || takers.includes(player));
  const givings = changes.filter(
    (each) => log.state.player(each.event.player).pastRoles.includes(role) && trueIdentity(log, each).role !== role,
  );
  const losses = [...leavings.map((each) => leftNode(log, each)), ...givings.map((each) => becameNode(log, each))];
  return losses.length > 0 ? losses : lossesOf(log.previous(), role, heir);
}

export function becameNode(log: PhaseLog, change: Noted<'became'>): ExplanationNode {
  const { event, cause } = change;
  const { role, faction } = trueIdentity(log, change);
  const vacancy: ExplanationNode = {
    fact: { type: 'vacancy', role },
    reasons: () => lossesOf(log, role, event.player),
  };
  const why = () => (cause.kind === 'succession' ? vacancy : causeNode(log, cause, event.player));
  return { fact: { ...event, role, faction }, reasons: () => [why()] };
}

export function leftNode(log: PhaseLog, leaving: Noted<'eliminated'>): ExplanationNode {
  const { player, status } = leaving.event;
  return { fact: { type: 'left', player, status }, reasons: () => whyLeft(log, leaving) };
}

/** A player's leaving or, with no player, everybody's. */
export function departures(log: PhaseLog, player?: string): ExplanationNode[] {
  const found = log.find('eliminated', player).filter(({ event }) => (player ?? event.player) === event.player);
  return found.map((each) => leftNode(log, each));
}
