import fc from 'fast-check';
import { classic, sport } from 'mafia-engine/presets';
import { sensiblePolicy, simulate } from 'mafia-engine/simulation';
import { expect, test } from 'vitest';
import { Deals } from '../../src/simulation/bots/deals';
import { liars } from './liars';

const townRate = (lineup, policy, games) =>
  simulate({ preset: classic, lineup, policy, games, seed: 'lies' }).factions.town.rate;

// The nearer a lie comes to the floor, the more games it takes to show that the town stays above it.
const gamesFor = (lie) => (/silence|gives up/.test(lie) ? 100 : 50);
const entrants = [
  ["the default mafia's play", sensiblePolicy, 200],
  ...Object.entries(liars).map(([name, policy]) => [name, policy, gamesFor(name)]),
];

test.each(entrants)('the town withstands %s', (_, policy, games) => {
  expect(townRate({ mafioso: 2, cop: 1, doctor: 1, citizen: 5 }, policy, games)).toBeGreaterThanOrEqual(0.45);
  expect(townRate({ mafioso: 3, cop: 1, doctor: 1, citizen: 8 }, policy, games)).toBeGreaterThanOrEqual(0.4);
});

test("sport's town does far better than the 11% of jailing by lot", () => {
  expect(simulate({ preset: sport, players: 10, games: 150, seed: 'sport' }).factions.town.low).toBeGreaterThan(0.25);
});

test("the bots' count agrees with going through every deal", () => {
  const likelihood = fc.constantFrom(0, 0.1, 0.5, 1);
  const small = fc.nat(4);
  const property = fc.property(
    fc.array(fc.tuple(likelihood, likelihood), { maxLength: 5 }),
    fc.record({ gone: small, others: small, hostiles: small, fewestLiving: fc.nat(1), mostLiving: small }),
    (evidence, { gone, ...rest }) => {
      const pool = { ...rest, listed: evidence.length, departed: Math.min(gone, evidence.length) };
      const size = pool.listed + pool.others;
      const expected = { total: 0, shares: evidence.map(() => 0) };
      for (let deal = 0; deal < 2 ** size; deal++) {
        const sides = Array.from({ length: size }, (_, seat) => (deal >> seat) & 1);
        const [all, living] = [0, pool.departed].map((from) => sides.slice(from).filter(Boolean).length);
        if (all !== pool.hostiles || living < pool.fewestLiving || living > pool.mostLiving) continue;
        const weight = evidence.reduce((product, pair, seat) => product * pair[sides[seat]], 1);
        expected.total += weight;
        expected.shares = expected.shares.map((share, seat) => share + weight * sides[seat]);
      }
      const shares = evidence.map(() => 0);
      expect(new Deals(pool).count(evidence.flat(), 1, shares)).toBeCloseTo(expected.total, 9);
      expect(shares).toEqual(expected.shares.map((share) => expect.closeTo(share, 9)));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 300 });
});
