import { checkInvariants } from 'mafia-engine/testing';
import { expect, test } from 'vitest';
import { SECRECY, seed, subjects } from './settings';

test.each(subjects)('whole games of $name keep every invariant', ({ preset, runs }) => {
  const { games, cases } = checkInvariants({ preset, runs, seed, skip: SECRECY });
  expect(games).toBe(runs);
  expect(Object.keys(cases)).toHaveLength(12);
  // Few roles have traits for two moments, and a ruling may part rotated games at once: order.test.ts counts those.
  const always = Object.entries(cases).filter(([invariant]) => !/^(seat|trait)-order-free$/.test(invariant));
  for (const [invariant, count] of always) expect(count, invariant).toBeGreaterThanOrEqual(runs);
});
