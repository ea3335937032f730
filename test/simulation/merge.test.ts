import fc from 'fast-check';
import { werewolf } from 'mafia-engine/presets';
import { mergeSimulations, simulate } from 'mafia-engine/simulation';
import { expect, test } from 'vitest';
import { stored } from '../support/table';
import { refusalOf, seven } from './support';

test('however a run is split, ordered and stored, its parts merge into the whole', () => {
  const run = { preset: werewolf, lineup: { werewolf: 1, cupid: 1, hunter: 1, villager: 2 }, seed: 'seed' };
  const whole = simulate({ ...run, games: 24 });
  const property = fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 23 })), (cuts) => {
    const parts = [...cuts, 0].map((first) => {
      const games = Math.min(24, ...cuts.filter((cut) => cut > first)) - first;
      return stored(simulate({ ...run, first, games }));
    });
    expect(mergeSimulations(parts)).toEqual(whole);
    expect(parts.reduce((merged, part) => mergeSimulations([merged, part]))).toEqual(whole);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});

const part = (first, change = {}) => simulate({ ...seven, first, games: 5, ...change });

test('a gap shows in the ranges', () => {
  expect(mergeSimulations([part(20), part(0), part(5)]).ranges).toEqual([
    { first: 0, games: 10 },
    { first: 20, games: 5 },
  ]);
});

test.each([
  ['nothing', /nothing to merge/, () => []],
  ['no list', /parts/, () => null],
  ['no result', /parts\.0/, () => [{}]],
  ['a game twice', /Game 4 is in two parts/, () => [part(0), part(4)]],
  ['another seed', /another run/, () => [part(0), part(5, { seed: 'other' })]],
  ['other rules', /another run/, () => [part(0), part(5, { rules: { ties: 'lot' } })]],
  ['another lineup', /another run/, () => [part(0), part(5, { lineup: { mafioso: 1, citizen: 6 } })]],
  ['too many draws', /add up/, () => [{ ...part(0), draws: 6 }]],
  [
    'a role that is not dealt',
    /add up/,
    () => [{ ...part(0), roles: { mayor: { ...part(0).roles.citizen, wins: 1, squares: 1 } } }],
  ],
])('merging %s is refused', (_, message, parts) => {
  const given = parts();
  expect(refusalOf(() => mergeSimulations(given))).toMatchObject({
    code: 'INVALID_INPUT',
    message: expect.stringMatching(message),
  });
});
