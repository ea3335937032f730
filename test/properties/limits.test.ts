import {
  createGame,
  declareVerdict,
  defineRole,
  findPlayer,
  LIMITS,
  loadGame,
  replay,
  submitAction,
} from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { expect, test } from 'vitest';

const seats = (count) => Array.from({ length: count }, (_, seat) => `p${seat}`);
const setup = { preset: classic, players: seats(5), seed: 'limits' };
const game = createGame({ ...setup, rules: { firstPhase: 'day' } });

/** A list one past a limit whose items cannot be read, so that it must be refused by its length alone. */
function tooLong(limit) {
  return new Proxy(new Array(limit + 1), {
    get(list, key) {
      if (key === '0') throw new Error('An item was read.');
      return list[key];
    },
  });
}

const nested = (depth) => Array.from({ length: depth }).reduce((inner) => ({ inner }), 0);
const long = (limit) => 'x'.repeat(limit + 1);
const roleWith = (fields) => defineRole({ id: 'role', faction: 'town', ...fields });

test.each([
  ['players', () => createGame({ ...setup, players: tooLong(LIMITS.players) })],
  ['roles', () => createGame({ ...setup, preset: { ...classic, roles: tooLong(LIMITS.roles) } })],
  ['a count in a lineup', () => createGame({ ...setup, lineup: { citizen: 1e9 } })],
  ['an id', () => createGame({ ...setup, players: [long(LIMITS.name), ...seats(4)] })],
  ['a seed', () => createGame({ ...setup, seed: long(LIMITS.text) })],
  ['quiet rounds', () => createGame({ ...setup, rules: { quietRounds: LIMITS.quietRounds + 1 } })],
  ['targets', () => submitAction(game, { actor: 'p0', ability: 'vote', targets: tooLong(LIMITS.players) })],
  ['the jailed', () => declareVerdict(game, tooLong(LIMITS.players))],
  ['typed text', () => findPlayer(game, long(LIMITS.text))],
  ['abilities', () => roleWith({ abilities: tooLong(LIMITS.parts) })],
  ["an effect's options", () => roleWith({ traits: [{ type: 'deep', option: nested(100_000) }] })],
  ['commands', () => replay({ setup, commands: tooLong(LIMITS.records) })],
  ['players in a save', () => loadGame({ ...game, players: tooLong(LIMITS.players) })],
  ['events in a save', () => loadGame({ ...game, log: tooLong(LIMITS.records) })],
  ['memory in a save', () => loadGame({ ...game, memory: [{ effect: 'block', value: nested(100_000) }] })],
])('past the limit on %s, input is refused unread', (_, call) => {
  expect(call).toThrow(expect.objectContaining({ code: expect.stringMatching(/^INVALID_/) }));
});

test('input at the limits is taken', () => {
  const players = ['x'.repeat(LIMITS.name), ...seats(LIMITS.players - 1)];
  const lineup = { mafioso: 1, citizen: LIMITS.players - 1 };
  const largest = createGame({ preset: classic, players, lineup, seed: 'x'.repeat(LIMITS.text) });
  expect(loadGame(JSON.parse(JSON.stringify(largest))).players).toHaveLength(LIMITS.players);
});
