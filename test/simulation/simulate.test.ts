import { createEngine, defineEffect, derivePreset, lineupFor, Priority, replay } from 'mafia-engine';
import { classic, santa, werewolf } from 'mafia-engine/presets';
import { randomPolicy, sensiblePolicy, simulate, simulateGame } from 'mafia-engine/simulation';
import { expect, test } from 'vitest';
import { refusalOf, seven } from './support';

test('the counts are those of the same games replayed one by one', () => {
  const run = { preset: classic, seed: 'seed', lineup: { mafioso: 1, 'cult-leader': 1, survivor: 2, citizen: 5 } };
  const records = Array.from({ length: 30 }, (_, index) => simulateGame({ ...run, index }).record);
  const ends = records.map((record) => replay(record));
  const result = simulate({ ...run, games: 30 });
  const count = (isCounted) => ends.filter(isCounted).length;

  expect(result.actions).toBe(
    records.flatMap(({ commands }) => commands).filter(({ type }) => type === 'submit').length,
  );
  expect(result.draws).toBe(count(({ outcome }) => outcome.faction === null));
  expect(Object.keys(result.wins)).toEqual(['cult', 'mafia', 'neutral', 'town']);
  for (const [faction, wins] of Object.entries(result.wins))
    expect(wins).toBe(count(({ outcome }) => outcome.faction === faction));
  expect(result.lengths).toEqual(result.lengths.map((_, round) => count(({ phase }) => phase.number === round)));
  expect(result.meanLength).toBeCloseTo(ends.reduce((sum, { phase }) => sum + phase.number, 0) / 30);
  for (const [role, copies] of Object.entries(run.lineup)) {
    const winners = ends.flatMap(({ players, outcome }) =>
      players.filter((player) => player.role === role && outcome!.winners.includes(player.id)),
    );
    expect(result.roles[role]).toMatchObject({ wins: winners.length, rate: winners.length / (30 * copies) });
  }
});

test.each([classic, werewolf])('$id with all of its roles ends alike with no log, and replayed with one', (preset) => {
  const lineup = Object.fromEntries(preset.roles.map(({ id }) => [id, 1]));
  const run = { preset, lineup, seed: 'seed', policy: randomPolicy };
  const ends = [0, 1, 2, 3].map((index) => replay(simulateGame({ ...run, index }).record));
  const { lengths, wins } = simulate({ ...run, games: ends.length });
  expect(lengths).toEqual(lengths.map((_, round) => ends.filter(({ phase }) => phase.number === round).length));
  for (const [faction, count] of Object.entries(wins))
    expect(ends.filter(({ outcome }) => outcome.faction === faction)).toHaveLength(count);
});

test('a win goes to the role that was dealt, not to one that was inherited', () => {
  const { roles, wins } = simulate({ preset: santa, players: 11, games: 40, seed: 'seed' });
  expect(roles.clone!.wins).toBe(wins.mafia);
  expect(roles.santa!.wins).toBe(wins.mafia);
});

test('a faction that was not dealt is listed once it wins', () => {
  const lineup = { werewolf: 1, cupid: 1, villager: 2 };
  expect(simulate({ preset: werewolf, lineup, games: 200, seed: 'seed' }).wins.lovers).toBeGreaterThan(0);
});

test('a table that does nothing draws', () => {
  const result = simulate({ ...seven, games: 3, rules: { quietRounds: 2 }, policy: { choose: () => [] } });
  expect(result).toMatchObject({ draws: 3, wins: { town: 0, mafia: 0 }, meanLength: 2 });
});

test('the seed decides a run, and the sensible policy is the default', () => {
  const result = simulate({ ...seven, games: 30 });
  expect(simulate({ ...seven, games: 30, policy: sensiblePolicy })).toEqual(result);
  expect(simulate({ ...seven, games: 30, seed: 'other' }).actions).not.toBe(result.actions);
});

test("a number of players gets the preset's own lineup", () => {
  expect(simulate({ preset: santa, players: 27, games: 1, seed: 'seed' }).lineup).toEqual(lineupFor(santa, 27));
});

test('every seat is as likely to get a role', () => {
  const run = { preset: classic, lineup: { mafioso: 1, citizen: 2 }, seed: 'seed' };
  const seats = { p1: 0, p2: 0, p3: 0 };
  const choose = (bot, action) => {
    if (action.ability === 'shoot') seats[bot.id]++;
    return randomPolicy.choose(bot, action);
  };
  simulate({ ...run, games: 1500, policy: { choose } });
  for (const count of Object.values(seats)) expect(Math.abs(count - 500)).toBeLessThan(60);
});

test('progress is told at most a hundred times, and at the end', () => {
  const told = [];
  simulate({ ...seven, games: 251, first: 9, policy: randomPolicy, onProgress: (progress) => told.push(progress) });
  expect(told.length).toBe(84);
  expect([told[0], told.at(-1)]).toEqual([
    { done: 3, total: 251 },
    { done: 251, total: 251 },
  ]);
});

test('a custom effect needs its engine, and is then played', () => {
  const smite = defineEffect({ type: 'smite', run: (scene, { target }) => scene.eliminate(target, 'dead') });
  const ability = { id: 'smite', priority: Priority.attack, targets: {}, effects: [smite()] };
  const preset = derivePreset(classic, { roles: [{ id: '__proto__', faction: 'maniac', abilities: [ability] }] });
  const run = { preset, lineup: { ['__proto__']: 1, citizen: 2 }, games: 5, seed: 'seed' };
  const result = simulate({ ...run, engine: createEngine({ effects: [smite] }) });
  expect(result.wins).toEqual({ maniac: 5, town: 0 });
  expect(Object.keys(result.roles)).toEqual(['__proto__', 'citizen']);
  expect(refusalOf(() => simulate(run)).code).toBe('INVALID_SETUP');
});

test.each([
  ['INVALID_INPUT', 'options.games', { games: 0 }],
  ['INVALID_INPUT', 'options.games', { games: 1.5 }],
  ['INVALID_INPUT', 'options.games', { games: 1e9 + 1 }],
  ['INVALID_INPUT', 'options', { games: 2, first: 1e9 - 1 }],
  ['INVALID_INPUT', 'options.first', { first: -1 }],
  ['INVALID_INPUT', 'options.seed', { seed: 1 }],
  ['INVALID_INPUT', 'options.seed', { seed: 'x'.repeat(4096) }],
  ['INVALID_INPUT', 'options.policy', { policy: () => [] }],
  ['INVALID_INPUT', 'options.policy', { policy: { ...randomPolicy, speak: 1 } }],
  ['INVALID_INPUT', 'options.engine', { engine: {} }],
  ['INVALID_INPUT', 'options.rules.ties', { rules: { ties: 'duel' } }],
  ['INVALID_INPUT', 'options.gmes', { gmes: 1 }],
  ['INVALID_INPUT', 'options', { lineup: undefined }],
  ['INVALID_SETUP', 'preset', { preset: null }],
  ['INVALID_SETUP', 'setup.lineup', { lineup: { mafioso: 2, citizen: 2 } }],
  ['INVALID_SETUP', 'setup.lineup', { lineup: { citizen: 5 } }],
  ['INVALID_SETUP', 'setup.lineup', { players: 8 }],
  ['INVALID_SETUP', 'setup.lineup.kop', { lineup: { mafioso: 1, kop: 3 } }],
  ['INVALID_SETUP', 'setup.players', { lineup: undefined, players: 61 }],
  ['INVALID_SETUP', 'options.lineup', { lineup: { mafioso: 1, citizen: 1000 } }],
])('%s at %s (case %#)', (code, path, change) => {
  expect(refusalOf(() => simulate({ ...seven, games: 1, ...change }))).toMatchObject({ code, details: { path } });
});

test.each([simulate, simulateGame])('$name refuses what is not an object', (call) => {
  expect(refusalOf(() => call(null)).code).toBe('INVALID_INPUT');
});

test('a role fixed to a seat narrows a drawn set-up to the lineups that have it', () => {
  const draw = {
    base: { mafioso: 1 },
    picks: [{ of: [{ roles: { cop: 1 } }, { roles: { doctor: 1 } }] }],
    filler: 'citizen',
  };
  const options = { preset: classic, draw, games: 40, seed: 'chairs' };
  const players = [{ id: 'ann', role: 'cop' }, ...['bob', 'cat', 'dan', 'eve'].map((id) => ({ id }))];
  const [free, fixed] = [simulate({ ...options, players: 5 }), simulate({ ...options, players })];
  expect(Object.keys(free.roles)).toContain('doctor');
  expect(Object.keys(fixed.roles).sort()).toEqual(['citizen', 'cop', 'mafioso']);
  expect(fixed.digest).not.toBe(free.digest);
});
