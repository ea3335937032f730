// Simultaneous actions, from their orders to their dawn. A day stage's, or one instant action, go the same way.
import type { Logged } from '../../model/log';
import { EMPTY } from '../../model/json';
import { HOOK, mayHave } from '../../model/places';
import type { Visit } from '../../model/scene';
import { runDepartures } from '../aftermath/departures';
import type { Order } from '../choices/teams';
import { fire, fireForLiving, run, runAfter, triggersOn } from '../hooks/hooks';
import { sendQueued } from '../hooks/queued-events';
import { Round } from '../state/agenda';
import { changeRole } from '../state/roles';
import type { GameState } from '../state/state';
import { Trigger } from '../state/trigger';
import { actionsFrom, type NightAction } from './action';
import { landAttacks } from './attacks';
import { withEnlisted } from './enlist';
import { resolveInterference } from './interference';
import { announceSummary, noteAttempt, tellOfNoResult } from './report';

/** Settles which actions go through and where, and runs their effects on the town as it stood at dusk. */
function runActions(state: GameState, round: Round, actions: readonly NightAction[], isNight: boolean): void {
  resolveInterference(state, actions);
  const visits = actions.map((action): readonly Visit[] => {
    noteAttempt(state, action);
    if (action.stopped) tellOfNoResult(state, action);
    return action.stopped && !action.isSeen ? EMPTY : action.visits(state);
  });
  for (const made of visits) for (const visit of made) round.visits.push(visit);
  if (isNight) fireForLiving(state, HOOK.onNight);
  actions.forEach((action, index) => {
    if (action.stopped) return;
    const { actor, ability } = action;
    for (const visit of visits[index] ?? EMPTY) {
      if (ability.sparesAllies && !action.affects(state.player(visit.target))) continue;
      for (const effect of ability.effects) run(state, new Trigger(effect, actor.seat, ability.data), visit, false);
    }
  });
  for (const visit of mayHave(state.hooks, HOOK.onVisit) ? round.visits : EMPTY) {
    if (visit.actor === visit.target) continue;
    for (const trigger of triggersOn(state, state.player(visit.target), HOOK.onVisit))
      fire(state, trigger.setOffBy(state.seats.seatOf(visit.actor), 'visited'), 'onVisit', visit);
  }
}

/** Whether a player is in play, or is about to come back. */
function isStaying(state: GameState, seat: number): boolean {
  return state.at(seat).alive || state.agenda.returning.some((each) => each.seat === seat);
}

/** Lands the attacks, runs the chains of deaths, and then all that had to wait for those. */
function runConsequences(state: GameState, round: Round, actions: readonly NightAction[], isNight: boolean): void {
  landAttacks(state);
  sendQueued(state);
  if (isNight) announceSummary(state, actions);
  runDepartures(state);
  const { roleChanges = EMPTY, afters = [] } = round;
  round.roleChanges = undefined;
  for (const change of roleChanges) if (isStaying(state, change.seat)) changeRole(state, change);
  // What has waited may attack in its turn, and what it holds may wait for those deaths.
  do {
    for (const { trigger, visit } of afters.splice(0)) runAfter(state, trigger, visit);
    sendQueued(state);
    runDepartures(state);
  } while (afters.length > 0);
  round.afters = undefined;
  if (isNight) fireForLiving(state, HOOK.onDawn);
}

/** What a player's own action has found out, which is all that the actions say to him as they run. */
const isResult = ({ to }: Logged) => to !== undefined;

/** With `results: 'told'`, the players have had their results already, from {@link tellResultsEarly}. */
export function resolveActions(
  state: GameState,
  orders: readonly Order[],
  time: 'night' | 'stage',
  results?: 'told',
): void {
  if (time === 'stage' && orders.length === 0) return;
  const { log = [] } = state;
  const known = log.length;
  const actions = actionsFrom(state, withEnlisted(state, orders));
  const round = (state.agenda.round = new Round());
  runActions(state, round, actions, time === 'night');
  if (results === 'told') log.push(...log.splice(known).filter((entry) => !isResult(entry)));
  runConsequences(state, round, actions, time === 'night');
  state.agenda.round = undefined;
}

/** Gives the players their results of a night whose news must wait, by trying its actions on a copy of the game. */
export function tellResultsEarly(state: GameState, orders: readonly Order[]): void {
  if (!state.log) return;
  const said: Logged[] = [];
  const trial = state.fork(said);
  trial.reasons = undefined;
  runActions(trial, (trial.agenda.round = new Round()), actionsFrom(trial, withEnlisted(trial, orders)), true);
  state.log.push(...said.filter(isResult));
}
