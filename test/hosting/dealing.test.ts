import { createGame, definePreset, legalActions, lineupFor, resolveNight, submitAction, viewFor } from 'mafia-engine';
import * as presets from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { outOf, refusal, stored } from '../support/table';

const { classic, santa, igudin, sport } = presets;
const ids = (count) => Array.from({ length: count }, (_, seat) => `p${seat}`);
const rolesOf = ({ players }) => players.map(({ role }) => role);
const deal = (changes) => createGame({ preset: classic, players: ids(5), seed: 'seed', ...changes });

function countsOf(game) {
  const counts = {};
  for (const role of rolesOf(game)) counts[role] = (counts[role] ?? 0) + 1;
  return counts;
}

describe('lineupFor', () => {
  test("gives Santa's 27 and sport's ten as written", () => {
    const specials = { santa: 1, clone: 1, rudolph: 1, commissar: 1, sergeant: 1, doctor: 1, courtesan: 1, maniac: 1 };
    expect(lineupFor(santa, 27)).toEqual({ ...specials, baddie: 5, citizen: 14 });
    expect(lineupFor(sport, 10)).toEqual({ citizen: 6, sheriff: 1, mafioso: 2, don: 1 });
  });

  test.each([
    ['santa', 8, 60],
    ['igudin', 5, 60],
    ['classic', 5, 60],
    ['werewolf', 5, 60],
    ['sport', 10, 10],
  ])('%s has a playable lineup for %i to %i players, and no others', (id, min, max) => {
    const preset = presets[id];
    for (let size = min; size <= max; size++)
      expect(countsOf(deal({ preset, players: ids(size) }))).toEqual(lineupFor(preset, size));
    for (const size of [min - 1, max + 1]) {
      const message = `setup.players: This preset has lineups for ${min < max ? `${min} to ${max}` : min} players, not ${size}. Pass a lineup.`;
      expect(refusal(() => lineupFor(preset, size))).toMatchObject({
        code: 'INVALID_SETUP',
        message,
        problems: [{ code: 'player-count' }],
      });
    }
  });

  const steps = [
    { role: 'mafioso', at: [3] },
    { role: 'cop', at: [4, 4] },
    { role: 'mafioso', at: [5] },
    { role: 'doctor', at: [5, 6, 6] },
  ];
  const planned = { ...classic, lineups: { min: 3, max: 9, filler: 'citizen', steps } };

  test("follows a plan's steps, and fills the rest", () => {
    expect([3, 4, 5].map((size) => lineupFor(planned, size))).toEqual([
      { mafioso: 1, citizen: 2 },
      { mafioso: 1, cop: 2, citizen: 1 },
      { mafioso: 2, cop: 2, doctor: 1 },
    ]);
  });

  test.each([
    [planned, 6, 'INVALID_SETUP', "setup.lineup: The preset's lineup has 7 roles for 6 players."],
    [
      { ...classic, lineups: undefined },
      6,
      'INVALID_SETUP',
      'setup.players: This preset has no lineups of its own. Pass a lineup.',
    ],
    [null, 6, 'INVALID_SETUP', 'preset: Expected an object but received null.'],
    [classic, 6.5, 'INVALID_INPUT', expect.stringMatching(/^players: /)],
  ])('refuses what it cannot answer (%#)', (preset, size, code, message) => {
    expect(refusal(() => lineupFor(preset, size))).toMatchObject({ code, message });
  });
});

describe('createGame', () => {
  const lineup = { mafioso: 1, cop: 1, doctor: 1, citizen: 2 };
  const withRole = (role) => [{ id: 'ann', role }, ...ids(4)];

  test('deals by the seed alone, whatever the order of the lineup', () => {
    expect(deal({ lineup: stored(lineup) })).toEqual(deal({ lineup }));
    expect(rolesOf(deal({ players: ids(30), seed: 'other' }))).not.toEqual(rolesOf(deal({ players: ids(30) })));
  });

  test.each([
    ['the whole table', lineup],
    ['the others', { ...lineup, cop: 0 }],
    ['the others, with a count left undefined', { ...lineup, cop: undefined }],
  ])('keeps a role given by hand, with a lineup for %s', (_, given) => {
    const game = deal({ players: withRole('cop'), lineup: given });
    expect([game.players[0].role, countsOf(game)]).toEqual(['cop', lineup]);
  });

  test("a role given by hand comes out of the preset's lineup, or else takes a citizen's place", () => {
    const usual = lineupFor(classic, 5);
    expect(countsOf(deal({ players: withRole('mafioso') }))).toEqual(usual);
    expect(countsOf(deal({ players: withRole('jester') }))).toEqual({
      ...usual,
      jester: 1,
      citizen: usual.citizen - 1,
    });
  });

  test('roles that are all given by hand are the lineup', () => {
    const players = ['mafioso', 'jester', 'cop'].map((role) => ({ id: role, role }));
    expect(rolesOf(deal({ players }))).toEqual(['mafioso', 'jester', 'cop']);
  });

  test.each([
    [santa, { firstPhase: 'night', victory: 'parity', ties: 'lot', checks: 'faction', summary: 'roles' }],
    [igudin, { firstPhase: 'day', victory: 'elimination', ties: 'lot', checks: 'role', summary: 'deaths' }],
    [classic, { firstPhase: 'night', victory: 'parity', ties: 'nobody', checks: 'faction', summary: 'deaths' }],
  ])("takes the preset's rules, under the set-up's (%#)", (preset, rules) => {
    const game = deal({ preset, players: ids(9) });
    expect(game.rules).toMatchObject({ ...rules, reveal: 'role', quietRounds: 10 });
    expect(deal({ preset, players: ids(9), rules: { reveal: 'none', ties: undefined } }).rules).toEqual({
      ...game.rules,
      reveal: 'none',
    });
  });

  test('carries the ruleset, without the lineups', () => {
    expect(Object.keys(deal().ruleset).sort()).toEqual(['factions', 'groups', 'id', 'name', 'roles', 'voice']);
  });

  test('takes any string as an id', () => {
    const players = [{ id: '__proto__', role: 'mafioso' }, 'constructor', '42', 'Ёжик 🦔', ' '];
    const game = stored(deal({ players, lineup: { citizen: 4 } }));
    expect(legalActions(game, '__proto__')[0].candidates).toEqual(players.slice(1));
    const dawn = resolveNight(submitAction(game, { actor: '__proto__', ability: 'shoot', targets: ['constructor'] }));
    expect(Object.entries(outOf(dawn))).toEqual([['constructor', 'dead']]);
    expect(viewFor(dawn, '42').players.map(({ id }) => id)).toEqual(['__proto__', ...players.slice(1)]);
  });

  test("neither freezes the caller's objects nor remembers a preset that may change", () => {
    const setup = stored({ preset: classic, players: withRole('cop'), lineup, rules: { reveal: 'none' } });
    const game = deal(setup);
    setup.preset.rules.ties = 'all';
    setup.rules.reveal = 'faction';
    setup.players[0].id = 'zed';
    expect([game.rules.ties, game.rules.reveal, game.players[0].id]).toEqual(['nobody', 'none', 'ann']);
    expect(deal(setup).rules.ties).toBe('all');
  });

  test('plays a ruleset without a town to a draw when no hostile side is left', () => {
    const preset = definePreset({
      id: 'duel',
      factions: classic.factions.filter(({ kind }) => kind !== 'town'),
      roles: classic.roles.filter(({ id }) => id === 'serial-killer' || id === 'jester'),
    });
    const game = deal({
      preset,
      players: [
        { id: 'a', role: 'serial-killer' },
        { id: 'b', role: 'serial-killer' },
        { id: 'c', role: 'jester' },
      ],
    });
    const shoot = (now, actor, target) => submitAction(now, { actor, ability: 'kill', targets: [target] });
    expect(resolveNight(shoot(shoot(game, 'a', 'b'), 'b', 'a')).outcome).toEqual({ faction: null, winners: [] });
  });

  test.each([
    [{ seed: 42 }, 'setup.seed'],
    [{ players: ['', ...ids(4)] }, 'setup.players.0'],
    [{ players: ids(1001) }, 'setup.players'],
    [{ lineup: { mafioso: -1 } }, 'setup.lineup'],
    [{ rules: { tie: 'lot' } }, 'setup.rules.tie'],
    [{ rules: { ties: 'coin' } }, 'setup.rules.ties'],
  ])('refuses a malformed set-up (%#)', (changes, path) => {
    expect(refusal(() => deal(changes))).toMatchObject({ code: 'INVALID_INPUT', path });
  });
});

describe('a preset that draws its lineup', () => {
  const picks = [
    { of: [{ roles: { doctor: 1 } }, { roles: { tracker: 1 }, weight: 2 }, { roles: { watcher: 1 }, weight: 97 }] },
  ];
  const preset = { ...classic, lineups: { ...classic.lineups, picks } };

  test('has its likeliest as its `lineupFor`, in the order of its plan', () => {
    expect(Object.entries(lineupFor(preset, 5))).toEqual([
      ['mafioso', 1],
      ['cop', 1],
      ['citizen', 2],
      ['watcher', 1],
    ]);
  });

  test('discloses all that were possible, though every role was given by hand', () => {
    const players = ['mafioso', 'cop', 'doctor', 'citizen', 'citizen'].map((role, seat) => ({ id: `p${seat}`, role }));
    const { lineups } = viewFor(deal({ preset, players, disclose: 'possible' }), null);
    expect(lineups.map(({ chance }) => chance).sort()).toEqual([0.01, 0.02, 0.97]);
    expect(Object.isFrozen(lineups[0].lineup)).toBe(true);
  });

  test('deals each of the lineups that fit the given roles by its share among them', () => {
    const draw = {
      base: { mafioso: 1 },
      filler: 'citizen',
      picks: [{ of: [{ roles: { cop: 1 } }, { roles: { cop: 1, doctor: 1 } }, { roles: { mason: 2 }, weight: 98 }] }],
    };
    const players = [{ id: 'ann', role: 'cop' }, ...ids(4)];
    const doctors = ids(40).filter((seed) => countsOf(deal({ players, draw, seed })).doctor);
    expect(Math.abs(doctors.length - 20)).toBeLessThan(10);
  });
});

test('a fixed lineup that is disclosed as possible is the one that was dealt, with the roles given by hand', () => {
  const game = deal({ players: [{ id: 'ann', role: 'mayor' }, ...ids(4)], disclose: 'possible' });
  expect(viewFor(game, null).lineups).toEqual([{ lineup: countsOf(game), chance: 1 }]);
});
