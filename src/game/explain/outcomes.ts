// The facts that an explanation starts from: the outcomes and results that a log records.
import { NONE } from '../../model/json';
import type { Entry } from '../read/log';
import { actionNode, attackNode, becameNode, causeNode, disguisesMet, leftNode } from './causes';
import type { PhaseLog, Noted } from './phase-log';
import { attemptOf, targetsOf } from './lookups';
import type { ExplanationNode } from './tree';
import type { GameEvent } from '../../effects/events';
import { CORE_EVENTS } from '../../model/log';
import type { Cause } from '../../model/events';

/** The action that a result comes of, or else the rule. */
function senderNode(log: PhaseLog, cause: Cause, target: string): ExplanationNode {
  const action = cause.bearer === undefined ? attemptOf(log, cause) : undefined;
  return action ? actionNode(log, action) : causeNode(log, cause, target);
}

function checkNode(log: PhaseLog, { event, cause }: Noted<'investigated'>, isActionTold: boolean): ExplanationNode {
  const truth = log.identity(event.target);
  const isRoleWrong = event.role === undefined ? event.sought === truth.role : event.role !== truth.role;
  const misled = isRoleWrong || event.faction !== truth.faction;
  const check = attemptOf(log, cause);
  const looked = [event.target, ...(check ? targetsOf(check) : NONE)];
  const reasons = () => {
    const disguises = misled ? disguisesMet(log, event.actor, looked) : [];
    const isWanted = (misled && check?.movedBy !== undefined) || (!isActionTold && disguises.length === 0);
    return isWanted ? [senderNode(log, cause, event.target), ...disguises] : disguises;
  };
  return { fact: { ...event, type: 'checked', misled }, reasons };
}

/** What an effect has told somebody, with what sent it and what made it false. */
function toldNode(log: PhaseLog, { to, event, cause }: Entry, isActionTold: boolean): ExplanationNode {
  const { misled, player: actor = '' } = cause;
  const player = typeof to === 'string' ? null : (to[0] ?? null);
  const isOfAction = cause.bearer === undefined && attemptOf(log, cause) !== undefined;
  return {
    fact: { type: 'told', player, event: event as GameEvent, ...(misled && { misled }) },
    reasons: () => [
      ...(isActionTold && !misled ? [] : [senderNode(log, cause, player ?? actor)]),
      ...(misled === 'disguise' && !isOfAction ? disguisesMet(log, actor) : []),
    ],
  };
}

/** Whether an entry is news that a player's rule has sent. Whom he loves, or whom the pack has picked, needs no explaining. */
function isTelling({ to, event: { type }, cause }: Entry): boolean {
  const isSendable =
    type === 'revealed' || type === 'notice' || !(type === 'informed' || Object.hasOwn(CORE_EVENTS, type));
  return to !== 'host' && isSendable && cause.kind === 'effect' && cause.player !== undefined;
}

/** The outcome that an entry records, if it is one that has reasons to give. With `isActionTold`, its action stands beside it already. */
export function entryNodes(log: PhaseLog, entry: Entry, isActionTold = false): ExplanationNode[] {
  const { event, cause } = entry;
  const { type } = event;
  if (type === 'attacked') return [attackNode(log, { event, cause })];
  if (type === 'investigated') return [checkNode(log, { event, cause }, isActionTold)];
  if (type === 'eliminated') return [leftNode(log, { event, cause })];
  if (type === 'became') return [becameNode(log, { event, cause })];
  if (type === 'silenced' || type === 'revived' || type === 'pardoned')
    return [{ fact: { type, player: event.player }, reasons: () => [causeNode(log, cause, event.player)] }];
  // A card that an action shows to everybody is that action itself.
  return isTelling(entry) && !(isActionTold && type === 'revealed' && entry.to === 'all')
    ? [toldNode(log, entry, isActionTold)]
    : [];
}
