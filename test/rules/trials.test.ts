import { confirmVote, derivePreset, loadGame, viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { telegram } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { active } from '../language/support';
import { act, close, menuOf, outOf, start, stored } from '../support/table';

const preset = derivePreset(telegram, {
  roles: [active('herald', [{ type: 'unmask' }], { stage: 'day', optional: true })],
  effects: [confirmVote({ stage: 'confirmation', trials: 3 })],
});
const day = (rules = {}) => start(preset, 'don herald', 3, { firstPhase: 'day', ...rules });
const tried = (game, answer) => loadGame(stored(close(close(game, 'c1 vote c2'), `c1 confirm c2 = ${answer}`)));

test('each day has its own three trials', () => {
  const phases = [];
  for (let game = day(); phases.length < 6; phases.push(game.phase.id))
    game = tried(game.phase.kind === 'night' ? close(game) : game, 'no');
  expect(phases).toEqual(['day-1.3', 'day-1.5', 'night-1', 'day-2.3', 'day-2.5', 'night-2']);
});

test('a conviction ends the day, and so does a vote that chooses nobody', () => {
  const second = tried(day(), 'no');
  const convicted = tried(second, 'yes');
  expect([convicted.phase.id, outOf(convicted)]).toEqual(['night-1', { c2: 'jailed' }]);
  expect(close(second).phase.id).toBe('night-1');
});

test('a majority opens each trial at once, and the next vote starts from nothing', () => {
  const trial = act(day({ majority: 'ends-day' }), 'c1 vote c2', 'c3 vote c2', 'don vote c2');
  const again = close(trial);
  expect(createNarrator().voteCount(viewFor(again, null))).toContain('There are no votes yet.');
  expect(act(again, 'c2 vote c1', 'c3 vote c1', 'don vote c1').stages[0]).toMatchObject({ candidates: ['c1'] });
});

test('a second vote gives no second use of a day ability', () => {
  expect([day(), tried(day(), 'no')].map((game) => Object.keys(menuOf(game, 'herald')))).toEqual([
    ['use', 'vote'],
    ['vote'],
  ]);
});

test('a trial is posted as a ballot under way, though its ability does not say that it is one', () => {
  const bare = { ...preset, abilities: preset.abilities.map((ability) => ({ ...ability, effects: [] })) };
  for (const each of [preset, bare]) {
    const trial = close(start(each, 'don', 4, { firstPhase: 'day' }), 'c1 vote c2');
    expect(createNarrator().voteCount(viewFor(trial, null))).toContain('On the ballot: c2.');
  }
});
