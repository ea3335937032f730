import { declareVerdict } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { count } from '../../src/deduction/count/count';
import { start } from '../support/table';
import { deduced } from './support';

test('a count of sixteen digits is right to the last', () => {
  const game = start(
    classic,
    `cop doctor tracker watcher mayor ${[...'abcdefg'].map((id) => `${id}:mafioso`).join(' ')}`,
    18,
  );
  // Five single roles among 30, and 7 of the other 25.
  expect(deduced(game, game, null).deals).toBe(30 * 29 * 28 * 27 * 26 * 480_700);
});

test('a thousand players have their shares', () => {
  const mafia = Array.from({ length: 250 }, (_, index) => `m${index}:mafioso`).join(' ');
  const game = start(classic, mafia, 750, { reveal: 'faction', firstPhase: 'day' });
  const { exact, of } = deduced(game, declareVerdict(game, ['m0', 'c2']), 'c1');
  expect([exact, of('c3').factions.mafia]).toEqual([true, expect.closeTo(249 / 997, 9)]);
});

test('past the limit it estimates, says so, and rules out nothing that is possible', () => {
  const roles =
    'cop doctor tracker watcher mayor miller mason bodyguard vigilante veteran commuter jailkeeper roleblocker jester survivor framer godfather mafioso'.split(
      ' ',
    );
  const game = start(classic, roles.join(' '), 12);
  const suppose = roles.map((role, index) => ({ player: `${roles.at(index - 1)}`, role, not: true }));
  const { exact, deals, rolesOf } = deduced(game, game, null, { suppose });
  // By inclusion and exclusion over the 18 suppositions.
  const falling = (from: number, times: number) => (times === 0 ? 1 : from * falling(from - 1, times - 1));
  const terms = [...Array(19).keys()].map(
    (k) => ((-1) ** k * falling(18, k) * falling(30 - k, 18 - k)) / falling(k, k),
  );
  expect(exact).toBe(false);
  expect(deals / terms.reduce((sum, term) => sum + term)).toBeCloseTo(1, 1);
  for (const role of roles) expect(rolesOf(role)).toHaveLength(18);
});

test('an estimate that comes upon no deal does not call that a contradiction', () => {
  // Only one way in 12,870 leaves all the even roles to the second half of the table.
  const seats = [...Array(16).keys()];
  const only = (role: number) => seats.map((other) => other === role);
  const census = { moment: 8, groups: seats.map(only), holds: (living) => living.every((n, role) => n !== role % 2) };
  const puzzle = { counts: seats.map(() => 1), order: seats, now: 8, clues: [{ seats: false, census }] };
  const estimate = count(puzzle, 100);
  expect([estimate.exact, estimate.draw]).toEqual([false, undefined]);
  expect(
    estimate
      .shares()
      .flat()
      .every((share) => share > 0),
  ).toBe(true);
});
