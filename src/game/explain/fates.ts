import type { Cause, Entry } from '../../model/events';
import { frozenCopy } from '../../model/json';
import type { EffectCode } from '../../resolution/table/rulebook';
import {
  actionLead,
  actionStory,
  type Attempt,
  attemptOf,
  attempts,
  circumstances,
  effectsOf,
  shields,
  teamPicks,
  wasAttacked,
} from './actions';
import type { Casebook, Noted } from './casebook';
import type { Fact } from './facts';
import type { Lead } from './tree';

/** An action. One made in a stage that its actor's leaving called, such as a last shot, comes of that too. */
function deedLead(book: Casebook, attempt: Attempt): Lead {
  const stage = book.power(attempt.role, attempt.ability)?.stage;
  const lead = actionLead(book, attempt);
  if (stage === undefined || book.table.book.stage(stage).phase) return lead;
  return { ...lead, reasons: () => [...circumstances(book, attempt), ...departures(book, attempt.actor)] };
}

/** What a cause did to a player: an action aimed at him, a side effect of one, or a mark or a trait. */
function causeLead(book: Casebook, cause: Cause, target: string): Lead {
  const { effect, player: source, ability, bearer } = cause;
  if (effect === undefined) return { fact: { type: 'host', player: target } };
  const attempt = source === undefined ? undefined : attemptOf(book, cause);
  const isOnTarget = attempt?.stoppedBy.length === 0 && attempt.targets.includes(target);
  if (isOnTarget && bearer === undefined) return deedLead(book, attempt);
  const role = source === undefined ? undefined : book.identity(source).role;
  return {
    fact: frozenCopy({ type: 'effect', effect, target, source, role, ability, bearer }) as Fact,
    reasons() {
      if (bearer === undefined) return attempt ? [deedLead(book, attempt)] : [];
      if (bearer !== target) return departures(book, bearer);
      return isOnTarget ? circumstances(book, attempt) : [];
    },
  };
}

function attackLead(book: Casebook, { event, cause }: Noted<'attacked'>): Lead {
  const { guardedBy, savedBy, ...fact } = event;
  return {
    fact: { ...fact, type: 'attack' },
    reasons: () => [
      ...(fact.result === 'killed' ? [causeLead(book, cause, fact.target)] : []),
      ...(guardedBy ? [causeLead(book, guardedBy, fact.target)] : []),
      ...savedBy.map((saver) => causeLead(book, saver, fact.victim)),
    ],
  };
}

/** The actions of some kind that were meant for a player, or ended up on him. */
function aimedAt(book: Casebook, player: string, is: (code: EffectCode) => unknown) {
  return attempts(book, player).filter(
    (each) => [...each.picks, ...each.targets].includes(player) && effectsOf(book, each, is).length > 0,
  );
}

function whyLeft(book: Casebook, { event: { player }, cause }: Noted<'eliminated'>): Lead[] {
  const verdicts = book.find('verdict', player).filter(({ event }) => event.jailed.includes(player));
  if (verdicts.length > 0) return verdicts.map(({ event }) => ({ fact: event }));
  const fatal = book
    .find('attacked', player)
    .filter(({ event }) => event.victim === player && event.result === 'killed');
  if (fatal.length === 0) return [causeLead(book, cause, player)];
  const rescues = aimedAt(book, player, shields).flatMap((each) => actionStory(book, each));
  return [...fatal.map((each) => attackLead(book, each)), ...rescues];
}

function whyStayed(book: Casebook, player: string): Lead[] {
  const attacks = book
    .find('attacked', player)
    .filter(({ event }) => event.target === player || event.victim === player);
  const misses = aimedAt(book, player, ({ lethal }) => lethal).filter(
    ({ actor }) => !attacks.some(({ event }) => event.attacker === actor),
  );
  const reprieves = book
    .find('used', player)
    .flatMap(({ event }) => (event.targets.includes(player) ? teamPicks(book, event.actor, event.ability) : []))
    .filter(({ target }) => target !== player);
  return [
    ...attacks.map((each) => attackLead(book, each)),
    ...misses.flatMap((each) => actionStory(book, each)),
    ...[...reprieves, ...book.find('verdict', player).map(({ event }) => event)].map((fact) => ({ fact })),
  ];
}

/** Why a check was wrong: it was moved, or the player on whom it landed was in disguise. */
function whyMisled(book: Casebook, cause: Cause): Lead[] {
  const check = attemptOf(book, cause);
  if (!check) return [];
  const disguises = (code: EffectCode) => 'appears' in code;
  const worn = check.targets.flatMap((target) => {
    const traits = book.table.book.sheet(book.identity(target).role).passives.filter(({ code }) => disguises(code));
    const frames = aimedAt(book, target, disguises).filter(
      ({ stoppedBy, targets }) => stoppedBy.length === 0 && targets.includes(target),
    );
    return [
      ...traits.map(({ spec }) => ({ effect: spec.type, player: target })),
      ...frames.flatMap((frame) =>
        effectsOf(book, frame, disguises).map((effect) => ({ effect, player: frame.actor, ability: frame.ability })),
      ),
    ].map((each) => causeLead(book, { kind: 'effect', bearer: target, ...each }, target));
  });
  return [...(check.movedBy.length > 0 ? [actionLead(book, check)] : []), ...worn];
}

/** The outcome that an entry records, if it is one that has reasons to give. */
export function entryLead(book: Casebook, { event, cause }: Pick<Entry, 'event' | 'cause'>): Lead | undefined {
  const { type } = event;
  if (type === 'attacked') return attackLead(book, { event, cause });
  if (type === 'eliminated') {
    const { player, status } = event;
    return { fact: { type: 'left', player, status }, reasons: () => whyLeft(book, { event, cause }) };
  }
  if (type === 'investigated') {
    const truth = book.identity(event.target);
    const isRoleWrong = event.role === undefined ? event.sought === truth.role : event.role !== truth.role;
    const misled = isRoleWrong || event.faction !== truth.faction;
    return { fact: { ...event, type: 'checked', misled }, reasons: () => (misled ? whyMisled(book, cause) : []) };
  }
  if (type !== 'became' && type !== 'silenced' && type !== 'revived') return undefined;
  const { player } = event;
  if (type !== 'became' || cause.kind !== 'succession')
    return { fact: type === 'became' ? event : { type, player }, reasons: () => [causeLead(book, cause, player)] };
  const holders = () => book.find('eliminated').filter((each) => book.identity(each.event.player).role === event.role);
  const vacancy: Lead = {
    fact: { type: 'vacancy', role: event.role },
    reasons: () => holders().flatMap((each) => entryLead(book, each) ?? []),
  };
  return { fact: event, reasons: () => [vacancy] };
}

/** A player's leaving or, with no player, everybody's. */
export function departures(book: Casebook, player?: string): Lead[] {
  const found = book.find('eliminated', player).filter(({ event }) => (player ?? event.player) === event.player);
  return found.flatMap((each) => entryLead(book, each) ?? []);
}

export function stayLead(book: Casebook, player: string): Lead {
  return {
    fact: { type: 'stayed', player, attacked: wasAttacked(book, player) },
    reasons: () => whyStayed(book, player),
  };
}
