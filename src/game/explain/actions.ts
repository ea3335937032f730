import type { Cause, Entry, Trace } from '../../model/events';
import type { EffectCode } from '../../resolution/table/rulebook';
import type { Casebook } from './casebook';
import type { Fact } from './facts';
import type { Lead } from './tree';

export type Attempt = Trace<'attempted'>;

/** The phase's actions that mention a player in any way. */
export function attempts(book: Casebook, player?: string): Attempt[] {
  return book.find('attempted', player).map(({ event }) => event);
}

/** The phase's action that a cause names. */
export function attemptOf(book: Casebook, { player, ability }: Pick<Cause, 'player' | 'ability'>): Attempt | undefined {
  return attempts(book, player).findLast((each) => each.actor === player && each.ability === ability);
}

/** The types of an action's effects that are of some kind. */
export function effectsOf(book: Casebook, { role, ability }: Attempt, is: (code: EffectCode) => unknown): string[] {
  const effects = book.power(role, ability)?.effects ?? [];
  return effects.filter(({ code }) => is(code)).map(({ spec }) => spec.type);
}

const blocks = ({ interferes }: EffectCode) =>
  interferes?.some(({ actions, moveTo }) => actions === 'by' && moveTo === undefined);
export const shields = (code: EffectCode) => 'saves' in code || 'guards' in code;

/** Whether the log shows an effect's work by the end of the phase, if it did any. */
const shows = (code: EffectCode) => (code.lethal === true && !('onNight' in code)) || shields(code) || 'after' in code;

function named(book: Casebook, causes: readonly Cause[]): Attempt[] {
  return causes.flatMap((cause) => attemptOf(book, cause) ?? []);
}

/** How the player's team settled on a target for an ability. */
export function teamPicks(book: Casebook, actor: string, ability: string): Trace<'picked'>[] {
  const { faction, role } = book.identity(actor);
  if (!book.power(role, ability)?.ability.team) return [];
  const isSolo = book.table.book.faction(faction).solo;
  return book
    .find('picked', isSolo ? actor : faction)
    .map(({ event }) => event)
    .filter((pick) => pick.faction === faction && pick.ability === ability && (!isSolo || pick.carrier === actor));
}

/** Why an action came out as it did: who stopped it or else what let it be made, and who moved it. */
export function circumstances(book: Casebook, attempt: Attempt): Lead[] {
  const { actor, ability, stoppedBy, movedBy } = attempt;
  const others = named(book, [...stoppedBy, ...movedBy]).map((each) => actionLead(book, each));
  if (stoppedBy.length > 0) return others;
  const foiled = attempts(book, actor).filter(({ freed }) => freed.includes(actor));
  const free: Lead = {
    fact: { type: 'free', player: actor },
    reasons: () => foiled.map((each) => actionLead(book, each)),
  };
  return [
    ...teamPicks(book, actor, ability).map((fact) => ({ fact })),
    ...others,
    ...(foiled.length > 0 ? [free] : []),
  ];
}

export function actionLead(book: Casebook, attempt: Attempt): Lead {
  const { actor, role, ability, picks, targets, looped, stoppedBy } = attempt;
  const isBlocked =
    !book.power(role, ability)?.ability.unblockable &&
    named(book, stoppedBy).some((each) => each.targets.includes(actor) && effectsOf(book, each, blocks).length > 0);
  const result = stoppedBy.length === 0 ? 'done' : isBlocked ? 'blocked' : 'away';
  return {
    fact: { type: 'action', actor, role, ability, picks, targets, result, looped },
    reasons: () => circumstances(book, attempt),
  };
}

/** The causes in an entry that are this action's: of the entry itself, or of a rescue from an attack. */
export function handIn({ event, cause }: Entry, attempt: Attempt): Cause[] {
  // When a mark such as poison strikes its bearer, that comes of an earlier night's action.
  const victim = event.type === 'attacked' ? event.target : event.type === 'eliminated' && event.player;
  const own = cause.bearer === victim ? [] : [cause];
  const causes = event.type === 'attacked' ? [...own, event.guardedBy, ...event.savedBy] : own;
  return causes.filter((each): each is Cause => each?.player === attempt.actor && each.ability === attempt.ability);
}

export function wasAttacked(book: Casebook, player: string): boolean {
  return book.find('attacked', player).some(({ event }) => event.target === player || event.victim === player);
}

/** Each way in which an action came to nothing although it went through, or else just the action. */
export function actionStory(book: Casebook, attempt: Attempt): Lead[] {
  const { actor, targets, spared, stoppedBy } = attempt;
  const action = [actionLead(book, attempt)];
  if (stoppedBy.length > 0) return action;
  const worked = new Set(book.mentioning(actor).flatMap((entry) => handIn(entry, attempt).map(({ effect }) => effect)));
  const idle = effectsOf(book, attempt, shows).filter((effect) => !worked.has(effect));
  const misses = targets.flatMap((target): Fact[] =>
    spared.includes(target)
      ? [{ type: 'spared', actor, target }]
      : idle.map((effect) => ({ type: 'moot', effect, actor, target, attacked: wasAttacked(book, target) })),
  );
  return misses.length > 0 ? misses.map((fact) => ({ fact, reasons: () => action })) : action;
}
