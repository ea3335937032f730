import { checkSetup, lineupFor } from 'mafia-engine';
import { classic, igudin, santa, sport } from 'mafia-engine/presets';
import { simulate, suggestLineup } from 'mafia-engine/simulation';
import { describe, expect, test } from 'vitest';
import { allPresets, refusalOf } from './support';

describe('suggestLineup', () => {
  const run = { preset: classic, seed: 'seed', games: 100 };
  const nine = { ...run, players: 9, roles: { cop: 1, doctor: 1 } };
  const all = [1, 2, 3, 4].map((mafioso) =>
    simulate({ ...run, lineup: { ...nine.roles, mafioso, citizen: 7 - mafioso } }),
  );

  test.each([0.2, 0.5, 0.8])('finds what trying every lineup finds, for a town share of %f', (townShare) => {
    const miss = ({ wins, games, draws }) => Math.abs(wins.town / (games - draws) - townShare);
    const best = all.reduce((one, other) => (miss(other) < miss(one) ? other : one));
    expect(suggestLineup({ ...nine, townShare })[0]).toEqual({ ...best, imbalance: miss(best) });
  });

  test('tells of each lineup once, and returns them fairest first', () => {
    const tried = [];
    const suggestions = suggestLineup({ ...nine, games: 20, onTried: (each) => tried.push(each) });
    expect(new Set(tried.map(({ lineup }) => JSON.stringify(lineup))).size).toBe(tried.length);
    expect(suggestions).toEqual(tried.toSorted((one, other) => one.imbalance - other.imbalance));
  });

  test('adds to every clan that is wanted, and counts the gap between them', () => {
    const roles = { lawyer: 1, ninja: 1, commissar: 1 };
    const suggestions = suggestLineup({ preset: igudin, players: 9, roles, games: 30, seed: 'seed' });
    const seen = new Set(suggestions.flatMap(({ lineup }) => Object.keys(lineup)));
    expect([...seen].sort()).toEqual(['citizen', 'commissar', 'lawyer', 'mafioso', 'ninja', 'yakuza']);
    for (const { wins, games, draws, imbalance } of suggestions) {
      const decided = games - draws;
      expect(imbalance).toBeCloseTo(
        Math.abs(wins.town / decided - 0.5) + Math.abs(wins.mafia - wins.yakuza) / decided / 2,
      );
    }
  });

  test('varies town roles when told to', () => {
    const [{ lineup }] = suggestLineup({ ...run, players: 7, roles: { mafioso: 2 }, vary: ['cop'] });
    expect(lineup.mafioso).toBe(2);
    expect(lineup.cop).toBeGreaterThan(0);
  });

  test('needs neither lineups nor a clan in the preset', () => {
    const roles = classic.roles.filter(({ id }) => ['cop', 'citizen', 'serial-killer'].includes(id));
    const preset = { id: 'lone', factions: classic.factions, roles };
    const [{ lineup }] = suggestLineup({ preset, players: 5, games: 100, seed: 'seed' });
    expect(Object.keys(lineup)).toEqual(['citizen', 'serial-killer']);
  });

  const townless = { id: 'townless', factions: santa.factions, roles: santa.roles.slice(0, 2) };

  test.each([
    ['INVALID_INPUT', /options\.players/, { players: undefined }],
    ['INVALID_INPUT', /options\.townShare/, { townShare: 2 }],
    ['INVALID_INPUT', /options\.lineup/, { lineup: {} }],
    ['INVALID_SETUP', /preset/, { preset: {} }],
    ['INVALID_SETUP', /Did you mean "cop"/, { roles: { kop: 1 } }],
    ['INVALID_SETUP', /Did you mean "mafioso"/, { vary: ['mafiozo'] }],
    ['INVALID_SETUP', /more than 9 players/, { roles: { cop: 10 } }],
    ['INVALID_SETUP', /at least 3 players/, { players: 2 }],
    ['INVALID_SETUP', /won before it starts/, { roles: { mafioso: 5 } }],
    ['INVALID_SETUP', /won before it starts/, { vary: [] }],
    ['INVALID_SETUP', /no town role/, { preset: townless, roles: {} }],
  ])('%s: %s (case %#)', (code, message, change) => {
    const error = refusalOf(() => suggestLineup({ ...nine, ...change }));
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

describe("the presets' lineups", () => {
  test.each(allPresets)('in $id every size is sound, with an eighth to two fifths of it hostile', (preset) => {
    const isHostile = ({ faction }) => preset.factions.find(({ id }) => id === faction).kind === 'hostile';
    for (let players = preset.lineups.min; players <= preset.lineups.max; players++) {
      const lineup = lineupFor(preset, players);
      expect(checkSetup({ preset, lineup })).toEqual({ errors: [], warnings: [] });
      const hostile = preset.roles.filter(isHostile).reduce((sum, { id }) => sum + (lineup[id] ?? 0), 0);
      expect(hostile).toBeGreaterThanOrEqual(Math.floor(players / 8));
      expect(hostile).toBeLessThanOrEqual(0.4 * players);
    }
  });

  test("Santa's 27 and sport's 10 are as their rules have them", () => {
    const clan = { santa: 1, clone: 1, rudolph: 1, baddie: 5 };
    const town = { commissar: 1, sergeant: 1, doctor: 1, courtesan: 1, citizen: 14 };
    expect(lineupFor(santa, 27)).toEqual({ ...clan, ...town, maniac: 1 });
    expect(lineupFor(sport, 10)).toEqual({ sheriff: 1, mafioso: 2, don: 1, citizen: 6 });
  });

  test("Igudin's 18 roles are all in by 26 players", () => {
    expect(Object.keys(lineupFor(igudin, 26))).toHaveLength(18);
  });
});
