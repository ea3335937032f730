// What is said of a night's actions: to the host, to those who were stopped, and to the town.
import { groupBy, unique } from '../../model/collections';
import { type Mutable, NONE } from '../../model/json';
import type { Logged } from '../../model/log';
import { MAX_CAUSES } from '../../model/reasons';
import { justOne } from '../state/seats';
import type { GameState } from '../state/state';
import type { Source } from '../state/trigger';
import type { NightAction } from './action';
import { placesOf, subjectsOf } from './reach';

const causesOf = (sources: readonly Source[]) => sources.slice(0, MAX_CAUSES).map(({ cause }) => cause);

export function noteAttempt(state: GameState, action: NightAction): void {
  if (!state.reasons) return;
  const { actor, enlisted, ability, picks, targets, stopped, stoppedBy, movedBy } = action;
  const owner = enlisted?.owner ?? actor;
  const reason: Mutable<Logged & { type: 'attempted' }> = {
    type: 'attempted',
    actor: actor.seat,
    role: (owner.actsAs ?? owner.role).id,
    ability: ability.id,
    picks,
  };
  if (movedBy.length > 0) Object.assign(reason, { targets, movedBy: causesOf(movedBy) });
  if (enlisted) reason.enlistedBy = [enlisted.by];
  if (stopped) Object.assign(reason, { stopped, stoppedBy: causesOf(stoppedBy) });
  if (action.looped) reason.looped = true;
  const spared = ability.sparesAllies ? targets.filter((seat) => !action.affects(state.at(seat))) : NONE;
  if (spared.length > 0) reason.spared = spared;
  const blocks = stopped && !action.landed ? ability.interferences.filter(({ isBlock }) => isBlock) : NONE;
  if (blocks.length > 0) reason.freed = blocks.flatMap((rule) => subjectsOf(state, action, rule, placesOf(targets)));
  state.reasons.push(reason);
}

export function tellOfNoResult(state: GameState, { actor: { seat }, ability }: NightAction): void {
  if (
    state.rules.noResult &&
    ability.believed.purposes.some((purpose) => purpose === 'investigate' || purpose === 'watch')
  )
    state.log?.push({ type: 'no-result', to: justOne(seat), actor: seat, ability: ability.id });
}

/** A team's action stands under its faction, so that the carrier does not show. */
function signature({ actor: { role, actsAs = role, faction }, ability }: NightAction): string {
  return ability.team ? faction.id : (actsAs.poses.self ?? actsAs.id);
}

const BARE_SUMMARY: Logged = Object.freeze({ type: 'summary', acted: NONE });

/** Announces the actions that went through, sorted by name: an order of seats would give their players away. */
export function announceSummary({ log, rules }: GameState, actions: readonly NightAction[]): void {
  if (!log) return;
  if (rules.summary === 'deaths') {
    log.push(BARE_SUMMARY);
    return;
  }
  const bySignature = groupBy(
    actions.filter(({ stopped }) => !stopped),
    signature,
  );
  const acted = [...bySignature.keys()].sort();
  const visitsOf = (by: string) => {
    const targets = (bySignature.get(by) ?? NONE).flatMap(({ ability, targets }) =>
      ability.isUntargeted ? NONE : targets,
    );
    return unique(targets)
      .sort((a, b) => a - b)
      .map((target) => ({ by, target }));
  };
  log.push(
    rules.summary === 'roles'
      ? { type: 'summary', acted }
      : { type: 'summary', acted, visits: acted.flatMap(visitsOf) },
  );
}
