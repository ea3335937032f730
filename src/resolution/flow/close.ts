// Closing a stage: its choices become final and are resolved, its vote is counted, and the game moves on.
import { BY_VOTE } from '../../model/events';
import type { Choice } from '../../model/game';
import { settle } from '../aftermath/settle';
import { countMissed, forceCompulsory } from '../choices/awaiting';
import { isCurrent, toAction } from '../choices/pending';
import { noteUnused, spend } from '../choices/spending';
import { type Order, ordersIn } from '../choices/teams';
import { fire, tableTriggers } from '../hooks/hooks';
import { resolveActions, tellResultsEarly } from '../night/resolve';
import type { GameState } from '../state/state';
import { ballotsIn, countVotes, hasMajority } from '../vote/tally';
import { tellAtClose } from '../vote/telling';
import { decide } from '../vote/verdict';
import { advance } from './advance';
import { mustNewsWait } from './phases';

const THE_VOTE = { cause: BY_VOTE };

function currentChoices(state: GameState): readonly Choice[] {
  const areAllCurrent = state.step === 1 && !state.newsDue;
  return areAllCurrent ? state.pending : state.pending.filter((choice) => isCurrent(state, choice));
}

/** The choices made in the stage being held, with those that a lot made for the silent. */
function collectAnswers(state: GameState, isEarly: boolean): readonly Choice[] {
  const given = currentChoices(state);
  if (!isEarly) countMissed(state, given);
  if (state.excused.length > 0) state.excused = state.excused.filter(({ stage }) => stage !== state.stage.id);
  return forceCompulsory(state) ? currentChoices(state) : given;
}

/** A night's actions wait for its last stage, and are resolved together. */
function resolveIfLastOfNight(state: GameState, orders: readonly Order[]): void {
  if (state.laterStages.some(({ id }) => state.ruleset.stage(id).phase === 'night')) return;
  const all = state.step === 1 ? orders : ordersIn(state, state.pending);
  state.newsDue = mustNewsWait(state);
  if (state.newsDue) tellResultsEarly(state, all);
  else {
    state.pending = [];
    resolveActions(state, all, 'night');
  }
}

/** Makes the stage's choices final, resolves them, and returns them. If it is early, nobody has missed a turn. */
export function resolveChoices(state: GameState, isEarly: boolean): readonly Choice[] {
  const answers = collectAnswers(state, isEarly);
  const orders = ordersIn(state, answers);
  tellAtClose(state, answers);
  noteUnused(state, answers);
  spend(state, orders);
  if (state.stageRules?.phase === 'night') resolveIfLastOfNight(state, orders);
  else {
    const closed = answers.length < state.pending.length && new Set(answers);
    state.pending = closed ? state.pending.filter((choice) => !closed.has(choice)) : [];
    state.agenda.closed = answers;
    resolveActions(state, orders, 'stage');
  }
  settle(state);
  return answers;
}

/** Delivers any verdict and opens the next stage. Without `answers`, the ruleset's effects have no say in the result. */
export function moveOn(state: GameState, answers?: readonly Choice[]): void {
  settle(state);
  if (answers) {
    for (const trigger of tableTriggers(state, 'afterStage'))
      fire(
        state,
        trigger,
        'afterStage',
        answers.map((choice) => toAction(state, choice)),
      );
  }
  advance(state, 'closed');
  // A vote that this stage had interrupted may be decided now that fewer are in play.
  closeOnMajority(state);
}

/** Closes the stage being held with whatever was submitted, and opens the next. */
export function closeStage(state: GameState, isEarly = false): void {
  const answers = resolveChoices(state, isEarly);
  if (state.isBallot && !state.agenda.endsDay)
    state.agenda.verdicts.push({ verdict: decide(state, answers), source: THE_VOTE });
  moveOn(state, answers);
}

function isDecided(state: GameState): boolean {
  const counts = countVotes(state, ballotsIn(state, state.pending)).filter(({ voters }) => voters.length > 0);
  return hasMajority(state, counts);
}

export function closeOnMajority(state: GameState): void {
  if (state.rules.majority === 'ends-day' && state.isBallot && isDecided(state)) closeStage(state, true);
}
