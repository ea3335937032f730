import { removePlayer, revivePlayer } from 'mafia-engine';
import { sport } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { act, close, events, outOf, start } from '../support/table';

const day = close(start(sport, 'don mafioso', 9));
const night = close(day);
const nominated = (game) => close(game, 'c2 nominate c3', 'c3 nominate c2');
const isCancelled = (game) => events(game, nominated(game), 'verdict').some(({ reason }) => reason === 'cancelled');

/** The vote of ten players on lifting `c2` and `c3`. */
function liftOfTwo(morning = close(start(sport, 'don mafioso', 8))) {
  const split = ['c1', 'c2', 'c3', 'c4', 'c5'].map((voter) => `${voter} vote c3`);
  return close(close(nominated(morning), ...split), ...split);
}

const shoot = (game, victim) => act(game, `don shoot ${victim}`, `mafioso shoot ${victim}`);

test("a removal cancels that day's vote, held or not, and no other", () => {
  const removed = removePlayer(day, 'c1');
  expect(isCancelled(removed)).toBe(true);
  expect(isCancelled(close(close(removed)))).toBe(false);
});

test("a removal at night cancels the next day's, unless he was being shot", () => {
  expect(isCancelled(close(removePlayer(night, 'c1')))).toBe(true);
  expect(isCancelled(close(removePlayer(shoot(night, 'c1'), 'c1')))).toBe(false);
});

test('a removal of one who was being lifted lets the others go', () => {
  const raised = act(liftOfTwo(), ...['c1', 'c4', 'c5', 'c6', 'c7', 'c8'].map((voter) => `${voter} lift ${voter}`));
  expect(outOf(close(removePlayer(raised, 'c2')))).toEqual({ c2: 'removed', c3: 'jailed' });
});

test.each([
  ['too few', 'c1 c4 c5 c6', []],
  ['enough only with his own', 'c1 c2 c4 c5 c6', []],
  ['enough only with a pass', 'c1 c4 c5 c6', ['c8 lift']],
])('a removal cancels the lifting if the hands were %s', (_, hands, passes) => {
  const lift = liftOfTwo();
  const raised = act(lift, ...hands.split(' ').map((voter) => `${voter} lift ${voter}`), ...passes);
  expect(raised.stages[0].id).toBe('lift');
  expect(events(raised, close(removePlayer(raised, 'c2')), 'verdict')).toMatchObject([{ reason: 'cancelled' }]);
});

test.each([
  ['c1 c4 c5 c6', true],
  ['c1 c4 c5 c6 c7 c8', false],
])('he was being lifted only if more than half of those still in play had a hand up: %s', (hands, cancels) => {
  const second = close(close(shoot(close(close(start(sport, 'don mafioso', 10))), 'c10')));
  const lift = liftOfTwo(close(shoot(close(second), 'c9')));
  const raised = act(lift, ...hands.split(' ').map((voter) => `${voter} lift ${voter}`));
  const [{ reason }] = events(raised, close(removePlayer(raised, 'c2')), 'verdict');
  expect(reason === 'cancelled').toBe(cancels);
});

test('a removal that the host takes back cancels nothing', () => {
  expect(isCancelled(revivePlayer(removePlayer(day, 'c1'), 'c1'))).toBe(false);
});
