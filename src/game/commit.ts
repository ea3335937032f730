// From a working state to the next game, and back.
import type { Game } from '../model/game';
import { freezeOwn, type Mutable, NONE } from '../model/json';
import { SAVE_FORMAT } from '../model/limits';
import type { Logged } from '../model/log';
import type { GameState } from '../resolution/state/state';

/** A constructor that returns its argument, so that a subclass adds its private field to that object. */
const Existing = function (target: object) {
  return target;
} as unknown as new (target: object) => object;

/**
 * Ties a game that the engine made to its working state. A private field shows in no JSON, copy or comparison. A
 * `WeakMap` would do the same, but its garbage collection costs a third of a game's time.
 */
class WithState extends Existing {
  readonly #state: GameState;

  constructor(game: object, state: GameState) {
    super(game);
    this.#state = state;
  }

  static stateOf(game: unknown): GameState | undefined {
    return typeof game === 'object' && game !== null && #state in game ? game.#state : undefined;
  }
}

/** The working state of a game that the engine made. It may be read and forked, but never changed. */
export const keptState = (game: unknown) => WithState.stateOf(game);

/** The open log is copied by every move, so it is closed into history at this length. */
const CHUNK = 32;

/** What the next game takes over from the last, or from the set-up. */
export type Past = Pick<Game, 'seed' | 'disclosure' | 'history' | 'log'> & Partial<Game>;

function sealed<Value>(value: Value, before: Value | undefined): Value {
  return value === before ? value : freezeOwn(value);
}

/** A vote is flat, and most entries are votes. */
function sealedEntry(entry: Logged): Logged {
  return entry.type === 'voted' ? Object.freeze(entry) : freezeOwn(entry);
}

/** A working state as the next game: frozen, and sharing all that did not change. */
export function commit(state: GameState, past: Past, parent?: GameState): Game {
  let { history, log } = past;
  if (state.log?.length) {
    const grown = [...log];
    for (const entry of state.log) grown.push(sealedEntry(entry));
    log = Object.freeze(grown);
  }
  if (log.length >= CHUNK) {
    history = Object.freeze([...history, Object.freeze({ entries: log })]);
    log = NONE;
  }
  state.seal();
  const game: Mutable<Game> = {
    format: SAVE_FORMAT,
    seed: past.seed,
    ruleset: state.ruleset.data,
    rules: state.rules,
    disclosure: past.disclosure,
    phase: state.phase,
    step: state.step,
    stages: sealed(state.stages, past.stages),
    players:
      state.players === parent?.players && past.players
        ? past.players
        : Object.freeze(state.players.map(({ record }) => record)),
    // Each choice is frozen as it comes in.
    pending: Object.freeze(state.pending),
    memory: sealed(state.memory, past.memory),
    teamUsage: sealed(state.teamUsage, past.teamUsage),
    changes: sealed(state.changes, past.changes),
    excused: sealed(state.excused, past.excused),
    drawn: sealed(state.drawn, past.drawn),
    newsDue: state.newsDue,
    missed: sealed(state.missed, past.missed),
    quietSince: state.quietSince,
    outcome: sealed(state.outcome, past.outcome),
    history,
    log,
  };
  if (state.missedInARow) game.missedInARow = sealed(state.missedInARow, past.missedInARow);
  if (state.spares) game.spares = state.spares;
  return Object.freeze(new WithState(game, state)) as object as Game;
}
