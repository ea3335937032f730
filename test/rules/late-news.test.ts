// A day that opens with a stage before the night's news.
import { defineEffect, eventsBetween, explain, removePlayer } from 'mafia-engine';
import { expect, test } from 'vitest';
import { chains } from '../explain/support';
import { ability, active, passive, presetWith, when } from '../language/support';
import { tableWith } from '../plugins/table';
import { close, events, outOf, start, stored } from '../support/table';

const stages = [
  { id: 'prayer', phase: 'day', beforeNews: true },
  { id: 'day', phase: 'day', ballot: true },
  { id: 'vigil' },
];
const table = (players, { rules = {}, ...parts } = {}) => start(presetWith({ stages, ...parts }), players, 4, rules);
const told = (before, after) => eventsBetween(before, after).map(({ to, event }) => `${to} ${event.type}`);

test('players get their results at once, and once, while all that is public waits', () => {
  const dusk = table('x cop mafioso', { roles: [active('x', [{ type: 'unmask' }])] });
  const prayer = close(dusk, 'x use c2', 'cop check mafioso', 'mafioso shoot c1');
  expect(told(dusk, prayer)).toEqual(['x used', 'cop used', 'mafioso used', 'cop investigated', 'all phase']);
  expect(told(prayer, close(prayer))).toEqual(['all revealed', 'all summary', 'all eliminated', 'all phase']);
});

test('once its news is out, the night is explained as any other', () => {
  const moves = ['roleblocker block doctor', 'doctor heal c1', 'mafioso shoot c1'];
  const why = (game, player, id) => chains(explain(game, { player, ability: id, phase: 'night-1' }));
  const late = close(close(table('roleblocker doctor mafioso'), ...moves));
  const prompt = close(start(presetWith({}), 'roleblocker doctor mafioso', 4), ...moves);
  expect(why(late, 'doctor', 'heal')).toEqual(['action doctor < action roleblocker']);
  expect(why(late, 'c1', undefined)).toEqual(why(prompt, 'c1', undefined));
});

test('what a trait finds out at dusk is told at once too, and once', () => {
  const traits = [when('dusk', [{ type: 'learn', what: 'count', of: 'neighbours' }])];
  const dusk = table('x mafioso', { roles: [passive('x', traits)] });
  const prayer = close(dusk);
  expect([events(dusk, prayer, 'learned').length, events(prayer, close(prayer), 'learned').length]).toEqual([1, 0]);
});

test('the night is resolved as its own, in a game that opens with a day too', () => {
  const traits = [when('dawn', [{ type: 'eliminate' }], { if: { phase: 'night', round: { to: 1 } } })];
  const dusk = close(close(table('x mafioso', { roles: [passive('x', traits)], rules: { firstPhase: 'day' } })));
  const prayer = close(dusk);
  expect([prayer.phase.id, outOf(prayer), outOf(close(prayer))]).toEqual(['day-2', {}, { x: 'dead' }]);
});

test('a stage that is called at the end of such a night is held before the news, and its game can be stored', () => {
  const wake = ability('wake', [], { stage: 'vigil' });
  const call = defineEffect({
    type: 'call',
    afterStage: (scene) => void (scene.stage.id === 'night' && scene.callStage({ id: 'vigil' })),
  });
  const { game, engine } = tableWith([call], { stages, abilities: [wake], effects: [call()] }).play('mob shoot bob');
  expect([game.phase.id, game.stages, game.newsDue, outOf(game)]).toEqual(['night-1.2', [{ id: 'vigil' }], true, {}]);
  expect(() => engine.loadGame({ ...stored(game), stages: [{ id: 'vigil' }, { id: 'night' }] })).toThrow(
    'No night can be waiting',
  );
});

test('a removal before the news keeps the day from counting as quiet, though the night killed too', () => {
  const prayer = close(table('mafioso cop', { rules: { quietRounds: 1 } }), 'mafioso shoot c1');
  const night = close(close(removePlayer(prayer, 'c2')));
  expect(close(close(night)).outcome).toBeNull();
});

test('what a preset’s own effect announces as the actions run waits for the news, and is told once', () => {
  const crier = defineEffect({
    type: 'crier',
    onNight: (scene, bearer) => void (bearer === 'ann' && scene.announce({ type: 'notice', topic: 'dusk' })),
  });
  const game = tableWith([crier], { stages, effects: [crier()] });
  expect([game.play().told(null, 'notice').length, game.play().told(null, 'notice').length]).toEqual([0, 1]);
});
