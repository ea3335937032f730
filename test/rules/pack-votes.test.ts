import { createGame, settleTie } from 'mafia-engine';
import { langrensha } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { act, close, events, setupOf } from '../support/table';

const night = (seed = 'seed') =>
  createGame({ ...setupOf(langrensha, 'a:werewolf b:werewolf c:werewolf witch', 5), seed });
const victimOf = (before, after) => events(before, after, 'informed')[0].other;

test.each([
  [null, 'a shoot c1, b shoot, c shoot'],
  ['c1', 'a shoot c1, b shoot c1, c shoot'],
  ['c1', 'a shoot c1'],
])('a pass, unlike silence, is a vote for no kill: the victim is %s after %s', (victim, picks) => {
  const witch = close(night(), ...picks.split(', '));
  expect(victimOf(night(), witch)).toBe(victim);
  const left = events(witch, close(close(witch)), 'eliminated');
  expect(left.map(({ player }) => player)).toEqual(victim ? [victim] : []);
});

test('a pass and a pick are drawn by lot, which the host may draw himself', () => {
  const tied = [...'abcdefgh'].map((seed) => act(night(seed), 'a shoot c1', 'b shoot'));
  expect(new Set(tied.map((game) => victimOf(game, close(game))))).toEqual(new Set(['c1', null]));
  expect(new Set(tied.map((game) => victimOf(game, settleTie(game, 'c1'))))).toEqual(new Set(['c1']));
});
