// From one phase to the next.
import { NONE } from '../../model/json';
import { type OpenStage, type Phase, phaseAt } from '../../model/play';
import { includesRound } from '../../model/ruleset';
import { settle } from '../aftermath/settle';
import { ordersIn } from '../choices/teams';
import { resolveActions } from '../night/resolve';
import type { GameState } from '../state/state';

/** Lifts the marks that end with this phase, and lets those who took a new role in it act in that role. */
function expire(state: GameState): void {
  const { turn } = state;
  for (const player of state.players) {
    if (player.isPlain) continue;
    const marks = player.marks.filter(({ until = Infinity }) => until > turn);
    if (player.actsAs) state.change(player.seat, { marks, actsAs: undefined, usage: NONE });
    else if (marks.length < player.marks.length) state.change(player.seat, { marks });
  }
}

function closePhase(state: GameState): void {
  expire(state);
  state.pending = [];
  state.excused = state.drawn = NONE;
}

function nextPhase({ phase, rules }: GameState): Phase & { kind: 'night' | 'day' } {
  const kind = phase.kind === 'night' || !rules.nights ? 'day' : 'night';
  return phaseAt(kind, phase.number + (kind === rules.firstPhase ? 1 : 0)) as Phase & { kind: typeof kind };
}

/** Whether the coming day opens with a stage that is held before the night's news. */
export function mustNewsWait(state: GameState): boolean {
  if (!state.ruleset.delaysNews) return false;
  const [first] = state.ruleset.schedule('day', nextPhase(state).number);
  return first !== undefined && state.ruleset.stage(first.id).beforeNews;
}

/**
 * Whether the phase that has just ended completes the quiet rounds that make a draw. A game in which players keep
 * coming back is drawn when it has outlasted any in which they do not.
 */
export function isStalemate({ turn, quietSince, rules, players, newsDue }: GameState): boolean {
  const patience = 2 * rules.quietRounds;
  const isQuiet = turn - quietSince >= patience - Number(!rules.nights);
  return (isQuiet || turn > (patience + 1) * (players.length + 1)) && !newsDue;
}

/** A phase's stages. Those before a night rest on the set-up alone, so that they tell nothing of who lives or has changed. */
export function stagesFor(
  { ruleset, players, spares }: Pick<GameState, 'ruleset' | 'players' | 'spares'>,
  kind: 'night' | 'day',
  round: number,
): readonly OpenStage[] {
  const scheduled = ruleset.schedule(kind, round);
  if (kind === 'day' || ruleset.beforeNight.length === 0) return scheduled;
  const deck = [
    ...players.map(({ role, pastRoles: [dealt] }) => (dealt === undefined ? role : ruleset.role(dealt))),
    ...Object.keys(spares ?? {}).map((id) => ruleset.role(id)),
  ];
  const isNeeded = ({ id }: OpenStage) =>
    deck.some(({ abilities }) =>
      abilities.some(({ stage, rounds = {} }) => stage === id && includesRound(rounds, round)),
    );
  return ruleset.beforeNight.some(isNeeded) ? [...ruleset.beforeNight.filter(isNeeded), ...scheduled] : scheduled;
}

/** Moves on to the next phase, whose first stage is not open yet. A night whose news must wait is left as it is. */
export function turnPhase(state: GameState): void {
  if (!state.newsDue) closePhase(state);
  const phase = (state.phase = nextPhase(state));
  state.step = 0;
  state.setStages(stagesFor(state, phase.kind, phase.number));
}

/** Resolves the night that has waited, as it would have been resolved in its own time. */
export function tellLateNews(state: GameState): void {
  const day = state.phase;
  state.newsDue = false;
  state.phase = phaseAt('night', day.number - (state.rules.firstPhase === 'day' ? 1 : 0));
  state.reasons?.push({ type: 'resumed', phase: state.phase });
  const { quietSince } = state;
  resolveActions(state, ordersIn(state, state.pending.splice(0)), 'night', 'told');
  settle(state);
  closePhase(state);
  state.quietSince = Math.max(quietSince, state.quietSince);
  state.phase = day;
  state.menus = undefined;
  state.reasons?.push({ type: 'resumed', phase: day });
}
