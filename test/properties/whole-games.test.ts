import { checkInvariants } from 'mafia-engine/testing';
import { expect, test } from 'vitest';
import { SECRECY, seed, subjects } from './settings';

test.each(subjects)('whole games of $name keep every invariant', ({ preset, runs }) => {
  const played = (count) => checkInvariants({ preset, runs: count, seed, skip: SECRECY });
  // Few roles have traits for two moments, and a ruling may part rotated games at once: order.test.ts counts those.
  const scarce = ({ cases }) =>
    Object.keys(cases).filter((invariant) => !/^(seat|trait)-order-free$/.test(invariant) && cases[invariant] < runs);
  const first = played(runs);
  expect(first.games).toBe(runs);
  expect(Object.keys(first.cases)).toHaveLength(12);
  // A few games may all be too short to give an invariant anything to check.
  if (scarce(first).length > 0) expect(scarce(played(3 * runs))).toEqual([]);
});
