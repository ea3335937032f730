import { checkSetup, createGame, derivePreset, legalActions, LIMITS, Priority, submitAction } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { act, close, refusal, setupOf, start, stored } from '../support/table';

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

test('an unsound preset is refused every time', () => {
  const preset = derivePreset(classic, { roles: [{ id: 'stray', faction: 'nowhere' }] });
  const codes = [1, 2].map(() => refusal(() => start(preset, 'mafioso', 3)).code);
  expect(codes).toEqual(['INVALID_SETUP', 'INVALID_SETUP']);
});

test('a string is not taken for a list of one-letter players', () => {
  const game = start(classic, 'mafioso a:citizen', 2);
  const refused = refusal(() => submitAction(game, { actor: 'mafioso', ability: 'shoot', targets: 'a' }));
  expect(refused).toMatchObject({ code: 'INVALID_INPUT', path: 'action.targets' });
});

test('a move copies only the latest events, however many there have been', () => {
  const game = act(close(night), ...Array(100).fill(['c1 vote c3', 'c1 vote c2']).flat());
  expect(game.log.length).toBeLessThan(40);
  expect(game.history.length).toBeGreaterThan(4);
  expect(act(game, 'c1 vote c3').history[0]).toBe(game.history[0]);
});

test("the engine's own states keep their menus from move to move", () => {
  const [before] = legalActions(night, 'doctor');
  expect(legalActions(act(night, 'mafioso shoot c1'), 'doctor')[0]).toBe(before);
});

test('a game is frozen through and through, in every phase', () => {
  const isFrozen = (part) =>
    typeof part !== 'object' || part === null || (Object.isFrozen(part) && Object.values(part).every(isFrozen));
  const day = close(night, 'mafioso shoot c1', 'doctor heal c2');
  expect([night, day, act(day, 'c2 vote c3'), close(day, 'c2 vote mafioso')].map(isFrozen)).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test('a set-up that is changed between two deals is checked and dealt as it is now', () => {
  const drawOf = () => ({ base: { mafioso: 1 }, picks: [], filler: 'citizen' });
  const setup = { preset: classic, players: ['a', 'b', 'c', 'd', 'e'], draw: drawOf(), seed: 'one' };
  const first = createGame(setup);
  setup.draw.base.mafioso = 2;
  expect(createGame({ ...setup, draw: drawOf() })).toEqual(first);
  expect(createGame(setup).players.filter(({ role }) => role === 'mafioso')).toHaveLength(2);
  expect(() => createGame({ ...setup, seed: 7 })).toThrow('seed');
  setup.players[1] = 'a';
  expect(() => createGame(setup)).toThrow('"a"');
});
