import { loadGame, withdrawAction } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { act, close, events, start, stored } from '../support/table';

const day = (rules = {}) => start(classic, 'mafioso mayor', 6, { firstPhase: 'day', ties: 'first', ...rules });
const verdictOf = (game) => events(game, close(loadGame(stored(game))), 'verdict')[0];

test.each([
  ['c6', 'c1 vote c5, c2 vote c6, c3 vote c6, c4 vote c5'],
  ['c5', 'c1 vote c6, c2 vote c5, c3 vote c5, c4 vote c6'],
  ['c5', 'c1 vote c5, c2 vote c6, c1 vote c5'],
  ['c6', 'c1 vote c5, c2 vote c6, c1 vote c3, c1 vote c5'],
  ['c6', 'c1 vote c5, mayor vote c6, c2 vote c5'],
])('a tie falls on %s, who reached the count first: %s', (jailed, votes) => {
  const verdict = verdictOf(act(day(), ...votes.split(', ')));
  expect(verdict).toMatchObject({ reason: 'first', jailed: [jailed], tied: ['c5', 'c6'] });
});

test('a vote that is withdrawn and cast again counts from then', () => {
  const withdrawn = withdrawAction(act(day(), 'c1 vote c5', 'c2 vote c6'), { actor: 'c1', ability: 'vote' });
  expect(verdictOf(act(withdrawn, 'c1 vote c5')).jailed).toEqual(['c6']);
});

test('“nobody” may reach the count first', () => {
  const verdict = verdictOf(act(day({ voteNobody: true }), 'c1 vote', 'c2 vote c6'));
  expect(verdict).toMatchObject({ reason: 'first', jailed: [] });
});
