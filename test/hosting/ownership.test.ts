import { checkSetup, createGame, legalActions, LIMITS, Priority } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { close, setupOf, start, stored } from '../support/table';

const night = start(classic, 'mafioso doctor', 3);

test("a report is the caller's to add to", () => {
  checkSetup({ preset: classic }).errors.push({ code: 'malformed', path: 'form', message: 'Pick a name.' });
  expect(checkSetup({ preset: classic }).errors).toEqual([]);
});

test('the constants cannot be changed', () => {
  expect([LIMITS, Priority].map(Object.isFrozen)).toEqual([true, true]);
});

test.each([
  ['its root', (players) => Object.freeze({ ...night, players })],
  ['its list of players', (players) => ({ ...stored(night), players: Object.freeze(players) })],
])('a state with only %s frozen is copied, and not frozen further', (_, partlyFrozen) => {
  const players = stored(night.players);
  const game = partlyFrozen(players);
  const day = close(game, 'doctor heal c1');
  expect(players.some(Object.isFrozen)).toBe(false);
  expect(day.players.every(Object.isFrozen)).toBe(true);

  expect(legalActions(game, 'doctor')).toHaveLength(1);
  players[1].status = 'dead';
  expect(legalActions(game, 'doctor')).toEqual([]);
  expect(day.players[1].status).toBe('alive');
});

test('a frozen state is shared', () => {
  expect(close({ ...night }).players).toBe(night.players);
});

test('a preset with only its root frozen is read anew for each game', () => {
  const preset = Object.freeze({ ...classic, rules: { ties: 'lot' } });
  const ties = () => createGame(setupOf(preset, 'mafioso', 3)).rules.ties;
  expect(ties()).toBe('lot');
  preset.rules.ties = 'all';
  expect(ties()).toBe('all');
});
