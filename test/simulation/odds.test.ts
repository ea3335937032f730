import { classic } from 'mafia-engine/presets';
import { randomPolicy, sensiblePolicy, simulate } from 'mafia-engine/simulation';
import { describe, expect, test } from 'vitest';
import { seven } from './support';

describe('random play, day first, to parity, with ties by lot', () => {
  const run = { preset: classic, rules: { firstPhase: 'day', victory: 'parity', ties: 'lot' }, seed: 'exact' } as const;

  test.each([
    [2, 1, 1 / 3],
    [4, 1, 7 / 15],
    [7, 2, 94 / 315],
    [10, 3, 16 / 77],
  ])('%i citizens against %i mafiosi win as often as they must', (citizen, mafioso, exact) => {
    const games = 6000;
    const { wins, draws } = simulate({ ...run, lineup: { citizen, mafioso }, games, policy: randomPolicy });
    const standardError = Math.sqrt((exact * (1 - exact)) / games);
    expect(Math.abs(wins.town! / games - exact)).toBeLessThan(3 * standardError);
    expect(draws).toBe(0);
  });

  test('about 95% of intervals hold the exact odds, for a faction and for a role with copies', () => {
    const options = { ...run, lineup: { citizen: 4, mafioso: 1 }, games: 40, policy: randomPolicy };
    const results = Array.from({ length: 200 }, (_, part) => simulate({ ...options, first: 40 * part }));
    for (const rates of [results.map((each) => each.factions.town!), results.map((each) => each.roles.citizen!)]) {
      const share = rates.filter(({ low, high }) => low <= 7 / 15 && 7 / 15 <= high).length / rates.length;
      expect(share).toBeGreaterThan(0.9);
      expect(share).toBeLessThan(0.99);
    }
  });
});

describe('intervals', () => {
  const width = ({ low, high }: { low: number; high: number }) => high - low;

  test("a faction's is Wilson's: both ends are 1.96 standard errors from the rate", () => {
    const { rate, low, high } = simulate({ ...seven, games: 50 }).factions.town!;
    for (const end of [low, high])
      expect(Math.abs(rate - end) / Math.sqrt((end * (1 - end)) / 50)).toBeCloseTo(1.96, 3);
  });

  test('a faction that never wins, or always does, still has one', () => {
    const lineup = { mafioso: 1, survivor: 1, citizen: 3 };
    const policy = { choose: (bot, action) => (action.ability === 'vote' ? [] : randomPolicy.choose(bot, action)) };
    const { factions, roles } = simulate({ preset: classic, lineup, games: 10, seed: 'seed', policy });
    expect(factions.town).toEqual({ rate: 0, low: 0, high: expect.closeTo(0.2775, 4) });
    expect(factions.mafia).toEqual({ rate: 1, low: expect.closeTo(0.7225, 4), high: 1 });
    expect(roles.citizen).toMatchObject(factions.town!);
  });

  test('copies that win together count as one trial, and copies that win apart as more', () => {
    const lineup = { mafioso: 2, survivor: 4, citizen: 5 };
    const { factions, roles } = simulate({ preset: classic, lineup, games: 400, seed: 'seed', policy: randomPolicy });
    expect(width(roles.citizen!)).toBeCloseTo(width(factions.town!), 9);
    const { rate } = roles.survivor!;
    const oneTrial = 2 * 1.96 * Math.sqrt((rate * (1 - rate)) / 400);
    expect(width(roles.survivor!)).toBeLessThan(0.8 * oneTrial);
    expect(width(roles.survivor!)).toBeGreaterThan(0.49 * oneTrial);
  });
});

describe('what a cop is worth', () => {
  const townWith = (role, policy, games) =>
    simulate({ preset: classic, lineup: { mafioso: 1, citizen: 4, [role]: 1 }, games, seed: 'cop', policy }).factions
      .town!;
  // A miller that nobody checks is a citizen.
  const NOBODY = 'miller';

  test('a good deal to sensible bots', () => {
    expect(townWith('cop', sensiblePolicy, 400).low).toBeGreaterThan(townWith(NOBODY, sensiblePolicy, 400).high + 0.05);
  });

  test('nothing to random ones', () => {
    const gain = townWith('cop', randomPolicy, 3000).rate - townWith(NOBODY, randomPolicy, 3000).rate;
    expect(Math.abs(gain)).toBeLessThan(0.03);
  });
});
