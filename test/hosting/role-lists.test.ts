import {
  checkSetup,
  createGame,
  derivePreset,
  deriveRole,
  lineupFor,
  loadGame,
  replay,
  startRecord,
  viewFor,
} from 'mafia-engine';
import * as presets from 'mafia-engine/presets';
import * as roles from 'mafia-engine/roles';
import { randomPolicy, simulate } from 'mafia-engine/simulation';
import { describe, expect, test } from 'vitest';
import { refusal, stored } from '../support/table';

const { classic, normal } = presets;
const ids = (count) => Array.from({ length: count }, (_, seat) => `p${seat}`);
const rolesOf = ({ players }) => players.map(({ role }) => role);
const keyOf = (cards) => cards.toSorted().join();
const cardsOf = (lineup) => Object.entries(lineup).flatMap(([role, count]) => new Array(count).fill(role));
const uniqueIn = (preset, ...chosen) =>
  derivePreset(preset, {
    roles: preset.roles.filter(({ id }) => chosen.includes(id)).map((role) => deriveRole(role, { unique: true })),
  });

const draw = {
  base: { godfather: 1, mafioso: 1 },
  picks: [
    { times: 2, of: [{ side: 'town', category: 'investigative' }] },
    { of: [{ side: 'town', category: 'protective' }] },
    { of: [{ side: 'town', category: ['killing', 'support'] }] },
    { times: 6, of: [{ side: 'town' }] },
    { times: 2, of: [{ faction: 'mafia' }] },
    { of: [{ side: 'any' }] },
  ],
};
const large = { preset: normal, players: ids(15), draw, disclose: 'possible', seed: 'seed' };

describe('a list with millions of lineups', () => {
  test('fills each slot with a role that fits it', () => {
    const seen = new Set();
    for (const seed of ids(150)) {
      const cards = rolesOf(createGame({ ...large, seed })).map((id) => normal.roles.find((role) => role.id === id));
      const count = (faction, category) =>
        cards.filter((role) => role.faction === faction && (category ?? role.category) === role.category).length;
      expect(count('town', 'investigative')).toBeGreaterThanOrEqual(2);
      expect(count('town', 'protective')).toBeGreaterThanOrEqual(1);
      expect([count('town'), count('mafia')]).toEqual([expect.toBeOneOf([10, 11]), expect.toBeOneOf([4, 5])]);
      for (const { id } of cards) seen.add(id);
    }
    expect(seen.size).toBe(normal.roles.length);
  });

  test('is shown in place of its lineups, and only where it is disclosed', () => {
    expect(stored(viewFor(createGame(large), 'p1'))).toMatchObject({ lineups: null, draw });
    for (const disclose of ['nothing', 'closed', 'lineup'])
      expect(viewFor(createGame({ ...large, disclose }), 'p1')).not.toHaveProperty('draw');
  });

  test.each(['possible', 'nothing', 'lineup'])('is saved and recorded, under disclose: %s', (disclose) => {
    const game = createGame({ ...large, disclose });
    expect(loadGame(stored(game))).toEqual(game);
    expect(replay(stored(startRecord(game)))).toEqual(game);
  });

  test('is dealt when it names every role by id', () => {
    const any = { times: 3, of: classic.roles.map(({ id }) => ({ roles: { [id]: 1 } })) };
    const setup = { ...large, preset: classic, draw: { base: { mafioso: 3 }, picks: [any], filler: 'citizen' } };
    expect(checkSetup(setup).errors).toEqual([]);
    expect(viewFor(createGame(setup), null).lineups).toBeNull();
  });

  test('makes room for roles that are given by hand, however unlikely', () => {
    const given = ['cop', 'gunsmith', 'doctor', 'vigilante', 'hider', 'alien', 'inventor', 'serial-killer'];
    const players = [...given.map((role) => ({ id: role, role })), ...ids(7)];
    expect(rolesOf(createGame({ ...large, players })).slice(0, 8)).toEqual(given);
  });

  test('names the first role given by hand for which it has no room', () => {
    const players = [
      ...['cop', 'serial-killer', 'serial-killer', 'doctor'].map((role, seat) => ({ id: `${seat}`, role })),
      ...ids(11),
    ];
    expect(checkSetup({ ...large, players }).errors).toMatchObject([
      { code: 'lineup-mismatch', subject: 'serial-killer' },
    ]);
  });

  test("is simulated, and may be a preset's own", () => {
    expect(simulate({ preset: normal, draw, games: 5, seed: 'seed', policy: randomPolicy }).games).toBe(5);
    const steps = [{ role: 'mafioso', at: [15, 15] }];
    const preset = { ...normal, lineups: { min: 15, max: 15, filler: 'citizen', steps, picks: draw.picks } };
    expect(cardsOf(lineupFor(preset, 15))).toHaveLength(15);
  });
});

describe('a unique role', () => {
  test('is dealt once across the base and all picks, even if every role must be used', () => {
    const town = classic.roles.filter(({ faction }) => faction === 'town').map(({ id }) => id);
    const picks = [
      { times: 9, of: [{ side: 'town' }] },
      { times: town.length - 10, of: [{ faction: 'town' }] },
    ];
    const setup = { preset: uniqueIn(classic, ...town), draw: { base: { mafioso: 1, cop: 1 }, picks } };
    const game = createGame({ ...setup, players: ids(town.length + 1) });
    expect(keyOf(rolesOf(game))).toBe(keyOf([...town, 'mafioso']));
  });

  test('leaves its chance to the others, in the deal as in the view', () => {
    const of = [{ roles: { cop: 1 }, weight: 2 }, { roles: { doctor: 1 } }, { roles: { tracker: 1 } }];
    const setup = {
      ...large,
      preset: uniqueIn(classic, 'cop', 'doctor'),
      players: ids(3),
      draw: { base: { mafioso: 1 }, picks: [{ times: 2, of }] },
    };
    const chances = {
      'cop,doctor,mafioso': (1 / 2) * (1 / 2) + (1 / 4) * (2 / 3),
      'cop,mafioso,tracker': (1 / 2) * (1 / 2) + (1 / 4) * (1 / 2),
      'doctor,mafioso,tracker': (1 / 4) * (1 / 3) + (1 / 4) * (1 / 4),
      'mafioso,tracker,tracker': (1 / 4) * (1 / 4),
    };
    const { lineups } = viewFor(createGame(setup), null);
    const dealt = ids(1200).map((seed) => keyOf(rolesOf(createGame({ ...setup, seed }))));
    expect(lineups).toHaveLength(4);
    for (const { lineup, chance } of lineups) {
      const key = keyOf(cardsOf(lineup));
      expect(chance).toBeCloseTo(chances[key], 10);
      // Three standard deviations.
      expect(Math.abs(dealt.filter((each) => each === key).length / 1200 - chance)).toBeLessThan(0.043);
    }
  });
});

test.each([
  ['by id', { roles: { mafioso: 1 }, weight: 99 }],
  ['by faction', { faction: 'mafia', weight: 99 }],
])('a lineup that has already won is drawn again, and is not shown: %s', (_, hostile) => {
  const risky = { base: { mafioso: 1 }, picks: [{ of: [{ roles: { cop: 1 } }, hostile] }], filler: 'citizen' };
  const setup = { ...large, preset: classic, players: ids(4), draw: risky };
  for (const seed of ids(5)) expect(keyOf(rolesOf(createGame({ ...setup, seed })))).toBe('citizen,citizen,cop,mafioso');
  expect(viewFor(createGame(setup), null).lineups).toEqual([{ lineup: { citizen: 2, cop: 1, mafioso: 1 }, chance: 1 }]);
  const hopeless = { ...setup, draw: { ...risky, picks: [{ of: [hostile] }] } };
  expect(refusal(() => createGame(hopeless)).problems).toMatchObject([{ code: 'already-won' }]);
  expect(checkSetup(hopeless).errors).toMatchObject([{ code: 'already-won' }]);
});

test.each([
  [{ of: [{ category: 'investigator' }] }, /^No role fits the pick .*categories are: plain, protective, investigative/],
  [{ of: [{ side: 'town', roles: { cop: 1 } }] }, /both describes its role and names roles/],
  [{ times: 2, of: [{ roles: { cop: 1 } }] }, /run out of unique roles/],
  [{ times: 5, of: [{ side: 'town' }] }, /has 6 roles for 5 players/],
])('a list is refused alike by checkSetup and createGame: %j', (pick, message) => {
  const list = { base: { mafioso: 1 }, picks: [pick], filler: 'citizen' };
  const setup = { preset: uniqueIn(classic, 'cop'), players: ids(5), draw: list };
  const { errors } = checkSetup(setup);
  expect(errors).toMatchObject([{ code: 'lineup-mismatch', message: expect.stringMatching(message) }]);
  expect(refusal(() => createGame(setup)).problems).toEqual(errors);
});

test('every built-in role has a category', () => {
  const families = Object.values(roles).filter((family) => typeof family === 'object' && !('id' in family));
  const all = [
    ...families.flatMap((family) => Object.values(family)),
    ...Object.values(presets).flatMap((preset) => preset.roles),
  ];
  expect(all.filter(({ category }) => category === undefined).map(({ id }) => id)).toEqual([]);
});

test.each([
  [[3, 1, 1], 'cop'],
  [[1, 3, 1], 'doctor'],
  [[1, 1, 3], 'tracker'],
])('lineupFor gives the likeliest lineup of a draw with the weights %j', (weights, likeliest) => {
  const of = ['cop', 'doctor', 'tracker'].map((role, at) => ({ roles: { [role]: 1 }, weight: weights[at] }));
  const preset = {
    ...classic,
    lineups: { min: 5, max: 5, filler: 'citizen', steps: [{ role: 'mafioso', at: [5] }], picks: [{ of }] },
  };
  expect(lineupFor(preset, 5)).toEqual({ mafioso: 1, citizen: 3, [likeliest]: 1 });
});
