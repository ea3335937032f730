// From whatever has just happened to the next stage in which the players can act.
import { sortBy, unique } from '../../model/collections';
import { BY_RULES } from '../../model/events';
import type { Choice } from '../../model/game';
import { type Mutable, NONE } from '../../model/json';
import type { Logged } from '../../model/log';
import { HOOK } from '../../model/places';
import { type OpenStage, phaseAt } from '../../model/play';
import { settle } from '../aftermath/settle';
import { type Decision, DRAW, finish, judge } from '../aftermath/victory';
import { belongsTo, isForNight } from '../choices/legality';
import { dropChoices, isLegal } from '../choices/pending';
import { fire, fireForLiving, tableTriggers } from '../hooks/hooks';
import type { GameState } from '../state/state';
import { isStalemate, tellLateNews, turnPhase } from './phases';

/** How the game ends, if it does. It does not while a stage that could change that is still to be held. */
function decision(state: GameState, stillToHold: readonly OpenStage[]): Decision | undefined {
  const { ending, drawnBy } = state.agenda;
  if (ending) return { ...ending, why: 'effect' };
  const isHeld = stillToHold.some(({ id }) => state.ruleset.stage(id).holdsVictory);
  if (isHeld && state.players.some(({ alive }) => alive)) return undefined;
  return judge(state) ?? (drawnBy && { outcome: DRAW, why: 'effect', source: drawnBy });
}

/** Whether a choice stands when the day is cut short: it is of a night whose news waits, or of a stage that is left. */
function outlastsDay(state: GameState, { actor, ability }: Choice, rest: readonly OpenStage[]): boolean {
  const player = state.at(actor);
  const own = player.ability(ability);
  if (!own || own.isVote) return false;
  const isLeft = ({ id, actors }: OpenStage) => belongsTo(own, state.ruleset.stage(id)) && actors?.includes(player.id);
  return isForNight(state, own) || rest.some(isLeft);
}

/** The stages that are left of this phase: those just called, then the rest. */
function stagesToHold(state: GameState, isClosed: boolean): readonly OpenStage[] {
  const { agenda, seats } = state;
  let rest = isClosed ? state.laterStages : [...state.stages];
  if (agenda.endsDay) {
    agenda.endsDay = false;
    // Only the stages of single players, such as a last shot, outlast the day.
    rest = rest.filter(({ actors }) => actors);
    agenda.called = agenda.called.filter(({ actors }) => actors);
    state.pending = state.pending.filter((choice) => outlastsDay(state, choice, rest));
  }
  if (agenda.called.length === 0) return rest;
  // Players' own stages come first and by seat, since the order in which they were called could show a chain's links.
  const rank = ({ id, actors }: OpenStage) =>
    state.ruleset.stage(id).data.afterOthers ? seats.ids.length + 1 : (seats.find(actors?.[0]) ?? seats.ids.length);
  return [...sortBy(agenda.called.splice(0), rank), ...rest];
}

/** Lets the ruleset's effects draw up the next stage, and says whether one of them skips it. */
function isSkipped(state: GameState): boolean {
  for (const trigger of tableTriggers(state, 'beforeStage')) {
    const plan = fire(state, trigger, 'beforeStage', undefined);
    // A night's stages are always held, so that they give nothing away.
    if (plan === 'skip' && state.stageRules?.phase !== 'night') return true;
    if (typeof plan !== 'object') continue;
    const { candidates, ...rest } = 'length' in plan ? { candidates: plan } : plan;
    state.setStages(
      state.stages.with(0, { ...state.stage, ...rest, ...(candidates && { candidates: unique(candidates) }) }),
    );
  }
  return false;
}

function bySeats({ seats }: GameState, { id, actors, barred, candidates }: OpenStage) {
  const stage: Mutable<(Logged & { type: 'phase' })['stage']> = { id };
  if (actors) stage.actors = seats.seatsOf(actors);
  if (barred) stage.barred = seats.seatsOf(barred);
  if (candidates) stage.candidates = seats.seatsOf(candidates);
  return stage;
}

function open(state: GameState): void {
  state.phase = phaseAt(state.phase.kind, state.phase.number, ++state.step);
  state.changes = NONE;
  state.log?.push({ type: 'phase', phase: state.phase, stage: bySeats(state, state.stage) });
  fireForLiving(state, HOOK.onStage);
}

/** Whether the night's news, if it has waited, must come before this stage. */
function isNewsNext(state: GameState, next: OpenStage | undefined): boolean {
  if (!state.newsDue || state.phase.kind !== 'day') return false;
  const stage = next && state.ruleset.stage(next.id);
  return !stage || (stage.phase !== undefined && !stage.beforeNews);
}

/** One step on: settles what has happened, checks the win, and opens the next stage. Returns how that stage stands. */
function step(state: GameState, from: 'closed' | 'held' | 'unopened'): 'closed' | 'held' | 'done' {
  settle(state);
  const { endsDay, called } = state.agenda;
  const isOver = from === 'closed' || state.stage.actors?.length === 0;
  const goesOn = from === 'held' && !isOver && called.length === 0 && (!endsDay || state.stage.actors !== undefined);
  const stages = stagesToHold(state, isOver);
  const ended = decision(state, stages);
  if (ended) finish(state, ended);
  if (goesOn && !ended && endsDay) state.setStages(stages);
  if (ended || goesOn) return 'done';
  if (isNewsNext(state, stages[0])) {
    state.setStages([state.stage, ...stages]);
    tellLateNews(state);
    return 'closed';
  }
  if (stages.length > 0) state.setStages(stages);
  else if (!isStalemate(state)) turnPhase(state);
  else {
    finish(state, { outcome: DRAW, why: 'quiet' });
    return 'done';
  }
  if (isSkipped(state)) return 'closed';
  open(state);
  return state.agenda.isEventful ? 'held' : 'done';
}

/** Goes on from a stage that has `closed`, is `held` on after something happened in it, or is still `unopened`. */
export function advance(state: GameState, from: 'closed' | 'held' | 'unopened'): void {
  for (let next = step(state, from); next !== 'done'; next = step(state, next));
  settle(state);
  if (state.pending.length > 0) dropChoices(state, (choice) => !isLegal(state, choice));
  const { agenda } = state;
  agenda.writes = agenda.reads = 0;
  agenda.departures = [];
  agenda.drawnBy = undefined;
  agenda.closed = NONE;
}

const DEALER = { cause: BY_RULES };

/** Tells everyone his role and his allies, and opens the first stage. */
export function start(state: GameState): void {
  for (const { seat } of state.players) state.agenda.recast.push({ seat, was: undefined, source: DEALER });
  advance(state, 'unopened');
}
