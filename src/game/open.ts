// The way from a game that a caller passes to its working state.
import { effectsOf } from '../effects/built-in';
import { RuleError } from '../model/errors';
import type { Game } from '../model/game';
import { frozenCopy, isRecord } from '../model/json';
import { SAVE_FORMAT } from '../model/limits';
import type { GameState } from '../resolution/state/state';
import { commit, keptState } from './commit';
import { willIn } from './read/recap';
import { restore } from './restore';
import { loadGame } from './save/load';

/** A game in today's format. It is trusted: this only catches something that is plainly not one. */
export function current(self: unknown, game: Game): Game {
  const given: unknown = game;
  if (isRecord(given) && Array.isArray(given.players) && isRecord(given.ruleset)) {
    if (given.format === SAVE_FORMAT) return game;
    if (typeof given.format === 'number') return loadGame.call(self, game);
  }
  throw new RuleError('INVALID_INPUT', 'Expected a game. Open a stored one with loadGame.', { path: 'game' });
}

function ownState(self: unknown, game: Game): GameState | undefined {
  const state = keptState(game);
  return state?.ruleset.known === effectsOf(self) ? state : undefined;
}

/** A state to read from. It may share parts with the caller's own objects, so nothing of it is kept. */
export function stateOf(self: unknown, game: Game): GameState {
  return ownState(self, game) ?? restore(current(self, game), effectsOf(self));
}

/** A game and its state to play on. Play freezes what it touches, so a game that is not the engine's own is copied. */
export function playable(self: unknown, game: Game): { past: Game; parent: GameState } {
  const parent = ownState(self, game);
  if (parent) return { past: game, parent };
  const parts = Object.entries(current(self, game)).map(([field, value]): unknown[] => [field, frozenCopy(value)]);
  const past = Object.fromEntries(parts) as Game;
  return { past, parent: restore(past, effectsOf(self)) };
}

/** Plays a move on a fork of a game's state, and returns the next game. A move that returns `false` has changed nothing. */
export function transition<Each extends Game>(self: unknown, game: Each, move: (state: GameState) => unknown): Each {
  const { past, parent } = playable(self, game);
  const state = parent.fork([]);
  if (state.rules.wills) state.willOf = willIn.bind(undefined, past);
  return move(state) === false && past === game ? game : (commit(state, past, parent) as Each);
}
