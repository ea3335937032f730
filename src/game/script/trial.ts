// What a night tells its players in private, found by playing the rest of it on a copy.
import type { GameEvent } from '../../effects/events';
import type { Game } from '../../model/game';
import { NONE } from '../../model/json';
import type { Logged } from '../../model/log';
import { closeStage } from '../../resolution/flow/close';
import type { GameState } from '../../resolution/state/state';
import { chunksOf, LogReader } from '../read/log';

/** Something that a night tells only some players. */
export interface Result {
  readonly to: readonly string[];
  readonly event: GameEvent;
  /** It was told as this stage opened, or since, and no choice can change it. */
  readonly isTold: boolean;
  /** The action that it comes straight from. */
  readonly action?: { readonly actor: string; readonly ability: string } | undefined;
}

/** These only pass on what players have chosen or said. */
const RECEIPTS: readonly string[] = ['used', 'spent', 'lapsed', 'said', 'overheard'];

function toldInThisStage(game: Game): Logged[] {
  const chunks = chunksOf(game);
  const opens = ({ type }: Logged) => type === 'phase';
  const recent = chunks.slice(chunks.findLastIndex((chunk) => chunk.some(opens))).flat();
  return recent.slice(recent.findLastIndex(opens));
}

/** What would be told if nobody made another choice tonight. A stage that an effect has called is closed alone. */
function toBeTold(state: GameState): Logged[] {
  const log: Logged[] = [];
  const trial = state.fork(log);
  trial.reasons = undefined;
  const isScheduled = ({ id }: GameState['stage']) => state.ruleset.stage(id).phase === 'night';
  const goesOn = () => !trial.outcome && trial.turn === state.turn && trial.stages.some(isScheduled);
  do closeStage(trial);
  while (isScheduled(state.stage) && goesOn());
  // What is told as the night itself opens belongs to that stage's calls.
  const next = state.stageRules?.data.beforeNight ? log.findIndex(({ type }) => type === 'phase') : -1;
  return next < 0 ? log : log.slice(0, next);
}

export function resultsTonight(game: Game, state: GameState): Result[] {
  const reader = new LogReader(game.players, state.ruleset.known);
  // What was told as a called stage opened came with the dawn, and has been shown.
  const told = (state.stageRules?.phase ?? state.stageRules?.data.beforeNight) ? toldInThisStage(game) : NONE;
  return [...told, ...toBeTold(state)].flatMap((logged, index) => {
    const { to, event, cause } = reader.entry(logged);
    if (typeof to === 'string' || RECEIPTS.includes(event.type)) return [];
    const { actor, ability } = event.type === 'no-result' ? event : { actor: cause.player, ability: cause.ability };
    // A change of role is made after the deaths, whatever has brought it about.
    const isDirect =
      actor !== undefined && ability !== undefined && cause.bearer === undefined && event.type !== 'became';
    return { to, event, isTold: index < told.length, action: isDirect ? { actor, ability } : undefined };
  });
}
