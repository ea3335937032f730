import { applyCommand, endGame, explain, loadGame, undo } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { classic } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { act, close, refusal, setupOf, start, stored } from '../support/table';

const night = act(start(classic, 'mafioso godfather', 5), 'mafioso shoot c1');

test.each([
  ['mafia', ['mafioso', 'godfather'], /Victory goes to the Mafia/, /host awarded/, /присудил ведущий/],
  [null, [], /It is a draw/, /host abandoned/, /ведущий прервал/],
])('the host ends the game for %s, and says so', (faction, winners, result, reason, russianReason) => {
  const over = endGame(night, faction);
  expect(over).toMatchObject({ outcome: { faction, winners }, phase: { id: 'over' }, pending: [] });
  expect(loadGame(stored(over))).toEqual(applyCommand(night, { type: 'end-game', faction, phase: 'night-1' }));
  const [english, russian] = [createNarrator(), createNarrator({ language: 'ru' })];
  const [{ text }] = english.mail(night, over);
  expect([text, text]).toEqual([expect.stringMatching(/^The host has ended the game/), expect.stringMatching(result)]);
  expect(russian.chronicle(over)).toContain('Ведущий завершил игру');
  expect(english.explanation(over, explain(over, 'outcome'))).toMatch(reason);
  expect(russian.explanation(over, explain(over, 'outcome'))).toMatch(russianReason);
});

test('a side wins with its dead, a solo player without his, and a goal that is met still counts', () => {
  const day = close(start(classic, 'one:serial-killer two:serial-killer jester', 4), 'one kill two');
  const later = close(day, 'c1 vote jester');
  expect(endGame(later, 'maniac').outcome.winners).toEqual(['one', 'jester']);
  expect(endGame(close(night), 'town').outcome.winners).toContain('c1');
});

test('is undone like any command', () => {
  const record = { setup: setupOf(classic, 'mafioso', 4), commands: [{ type: 'end-game', faction: 'town' }] };
  expect(undo(record)).toMatchObject({ game: { outcome: null }, retracted: [{ event: { type: 'ended' } }] });
});

test('is refused for an unknown faction, for none, and in a finished game', () => {
  expect(refusal(() => endGame(night, 'mafya')).problems).toMatchObject([{ suggestion: 'mafia' }]);
  expect(refusal(() => endGame(night, undefined)).code).toBe('INVALID_INPUT');
  expect(refusal(() => endGame(endGame(night, null), null)).code).toBe('GAME_OVER');
});
