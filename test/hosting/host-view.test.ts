import { createGame, eventsBetween, hostView, say } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { classic, werewolf } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { act, close, setupOf, start, stored } from '../support/table';

const setup = { ...setupOf(werewolf, 'werewolf cupid seer elder', 3), seed: 'not-to-be-shown', disclose: 'closed' };
const night = act(createGame(setup), 'cupid bind seer c1', 'seer check werewolf', 'werewolf shoot elder');

test('has every role, pending choice and chat, and the whole ruleset of a closed game', () => {
  const view = hostView(night);
  expect(view.players.map(({ role }) => role).join(' ')).toBe('werewolf cupid seer elder villager villager villager');
  expect(view.choices.map(({ actor, targets }) => [actor, ...targets].join(' '))).toEqual([
    'werewolf elder',
    'cupid seer c1',
    'seer werewolf',
  ]);
  expect(view.channels).toMatchObject([{ kind: 'faction', members: ['werewolf'] }]);
  expect(view.ruleset).toEqual(night.ruleset);
});

test('has lasting marks, and every event with those who were told it', () => {
  const day = say(close(close(night)), { actor: 'seer', text: 'Good morning.' });
  const view = hostView(stored(day));
  expect(view.players[2].marks).toContainEqual(expect.objectContaining({ other: 'c1' }));
  expect(view.events.map((event, index) => ({ event, to: view.recipients[index] }))).toEqual(eventsBetween(null, day));
  expect(stored(view)).toEqual(view);
  expect(JSON.stringify(view)).not.toContain(setup.seed);
  expect(createNarrator().roster(view)).toContain('cupid: Cupid');
});

test('counts a secret ballot', () => {
  const day = act(close(start(classic, 'mafioso', 4, { secretBallot: true })), 'c1 vote mafioso');
  expect(hostView(day).tally).toMatchObject([{ target: 'mafioso', voters: ['c1'], weight: 1 }]);
});
