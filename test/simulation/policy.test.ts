import * as presets from 'mafia-engine/presets';
import { randomPolicy, simulate, simulateGame } from 'mafia-engine/simulation';
import { expect, test } from 'vitest';
import { refusalOf, seven } from './support';

const { classic, sport, werewolf } = presets;

/** Every object that can be reached from a value, through getters too. */
function reachable(value, found = new Set()) {
  if (typeof value !== 'object' || value === null || found.has(value)) return found;
  found.add(value);
  const prototype = Object.getPrototypeOf(value);
  const inherited = prototype === Object.prototype ? [] : Object.getOwnPropertyNames(prototype);
  for (const key of [...Reflect.ownKeys(value), ...inherited]) reachable(value[key], found);
  return found;
}

test.each([werewolf, sport])('in $id, all that a policy can reach is frozen, but for its own lists', (preset) => {
  const run = { preset, players: 10, seed: 'seed' };
  const loose = [];
  const choose = (bot, action) => {
    const { square, dice, secrets, events } = bot;
    const own = [bot, dice, secrets, events, square, square.events, square.claims];
    const given = Object.freeze([bot, action, bot.ability(action.ability)]);
    loose.push(...[...reachable(given)].filter((part) => !Object.isFrozen(part) && !own.includes(part)));
    return randomPolicy.choose(bot, action);
  };
  const watched = simulateGame({ ...run, policy: { choose } });
  expect(loose).toEqual([]);
  expect(watched).toEqual(simulateGame({ ...run, policy: randomPolicy }));
});

test.each(Object.values(presets))('in $id, the random policy plays as one that only calls it', (preset) => {
  const run = { preset, players: preset.lineups.min, games: 3, seed: 'seed' };
  expect(simulate({ ...run, policy: { ...randomPolicy } })).toEqual(simulate({ ...run, policy: randomPolicy }));
});

test('a list of targets may be reused once it is returned', () => {
  const reused = [];
  const choose = (bot, action) => Object.assign(reused, [randomPolicy.choose(bot, action)]);
  expect(simulateGame({ ...seven, policy: { choose } })).toEqual(simulateGame({ ...seven, policy: randomPolicy }));
});

test('the word goes round from another seat each day, a repeated speech is dropped, and all hear the rest', () => {
  let heard;
  const policy = {
    speak: ({ id }) => (id === 'p1' ? [] : [{ player: 'p1', hostile: true }]),
    choose(bot, action) {
      heard = bot.square.claims;
      return action.ability === 'vote' && bot.square.phase.number === 1 ? 'p2' : [];
    },
  };
  const rules = { firstPhase: 'day', quietRounds: 1 } as const;
  simulate({ preset: classic, lineup: { mafioso: 2, citizen: 4 }, games: 1, seed: 'seed', rules, policy });
  expect(heard[0]).toEqual({ by: 'p2', day: 1, player: 'p1', hostile: true });
  expect(heard.map(({ by, day }) => `${day}${by}`).join(' ')).toBe('1p2 1p3 1p4 1p5 1p6 2p3 2p4 2p5 2p6');
});

test('the random policy draws every ordered pair of targets equally often', () => {
  const pairs = new Map();
  const choose = (bot, action) => {
    const targets = randomPolicy.choose(bot, action);
    if (action.ability === 'swap') pairs.set(`${targets}`, (pairs.get(`${targets}`) ?? 0) + 1);
    return targets;
  };
  const lineup = { mafioso: 1, 'bus-driver': 1, citizen: 1 };
  simulate({ preset: classic, lineup, games: 1800, seed: 'seed', policy: { choose } });
  expect([...pairs.keys()].sort()).toEqual(['p1,p2', 'p1,p3', 'p2,p1', 'p2,p3', 'p3,p1', 'p3,p2']);
  for (const count of pairs.values()) expect(Math.abs(count - 300)).toBeLessThan(50);
});

const fail = (thrown) => () => {
  throw thrown;
};

test.each([
  ['an illegal target', 'ILLEGAL_TARGET', /oneself/, { choose: ({ id }) => id }],
  ['an unknown target', 'UNKNOWN_PLAYER', /"ann"/, { choose: () => 'ann' }],
  ['no answer', 'INVALID_INPUT', /game 4\. choice/, { choose: () => undefined }],
  ['a promise', 'INVALID_INPUT', /game 4\. choice/, { choose: async () => [] }],
  ['a draw from nothing', 'INVALID_INPUT', /nothing to draw/, { choose: ({ dice }) => dice.pick([]) }],
  ['a thrown error', 'INVALID_INPUT', /game 4\. Oops/, { choose: fail(new Error('Oops')) }],
  ['a thrown string', 'INVALID_INPUT', /game 4\.$/, { choose: fail('Oops') }],
  ['a malformed claim', 'INVALID_INPUT', /claims\.0\.hostile/, { speak: () => [{ player: 'p1' }] }],
  ['a claim about nobody', 'INVALID_INPUT', /"ann"/, { speak: () => [{ player: 'ann', hostile: true }] }],
])('%s ends the run with a coded error', (_, code, message, policy) => {
  const error = refusalOf(() => simulate({ ...seven, games: 1, first: 4, policy: { ...randomPolicy, ...policy } }));
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
});
