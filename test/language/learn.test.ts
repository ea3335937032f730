import { viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { expect, test } from 'vitest';
import { close, events, news, start } from '../support/table';
import { ability, active, presetWith, role } from './support';

test('a question about all the targets has one answer, which names none of them', () => {
  const question = { type: 'learn', what: 'count', of: 'targets', if: { side: 'hostile' } };
  const preset = presetWith({ roles: [active('teller', [question], { targets: { count: 2 } })] });
  const game = close(start(preset, 'teller mafioso', 3), 'teller use c1 mafioso');
  const results = viewFor(game, 'teller').events.filter(({ type }) => type === 'learned');
  expect(createNarrator().events(game, results)).toBe(
    'You learn the number of targets who are on a hostile side. Answer: 1.',
  );
});

test('each target who is told about all the targets gets that answer', () => {
  const question = { type: 'learn', what: 'players', of: 'targets', tell: 'target' };
  const dusk = start(presetWith({ roles: [active('x', [question], { targets: { count: 2 } })] }), 'x mafioso', 3);
  expect(news(dusk, close(dusk, 'x use c1 c2'), 'learned').map(({ to }) => to)).toEqual([['c1'], ['c2']]);
});

test('any other question has an answer for each target', () => {
  const question = { type: 'learn', if: { side: 'hostile' } };
  const dusk = start(presetWith({ roles: [active('x', [question], { targets: { count: 2 } })] }), 'x mafioso', 3);
  expect(events(dusk, close(dusk, 'x use c1 mafioso'), 'learned')).toMatchObject([
    { about: 'c1', count: 0 },
    { about: 'mafioso', count: 1 },
  ]);
});

test('deeds are listed in an order that shows no seats', () => {
  const spy = active('spy', [{ type: 'learn', what: 'deeds', of: 'visitors' }]);
  const dusk = start(presetWith({ roles: [spy] }), 'spy doctor roleblocker mafioso', 3);
  const dawn = close(dusk, 'spy use c1', 'doctor heal c1', 'roleblocker block c1');
  expect(events(dusk, dawn, 'learned')[0].deeds).toEqual(['block', 'protect']);
});

test('a chance is drawn for each player and each condition apart, and so is a random pick', () => {
  const ask = (of) => ({ type: 'learn', what: 'players', of });
  const questions = [
    { where: { chance: 0.5 } },
    { where: { chance: 0.5, status: 'alive' } },
    { pick: 'random', count: 15 },
    { pick: 'random', count: 15, where: {} },
  ];
  const dusk = start(
    presetWith({ roles: [role('x', { abilities: [ability('use', questions.map(ask))] })] }),
    'x mafioso',
    28,
  );
  const answers = events(dusk, close(dusk, 'x use c1'), 'learned');
  expect(answers.filter(({ count }) => count < 5 || count > 25)).toEqual([]);
  expect(new Set(answers.map(({ players }) => players.join())).size).toBe(4);
});
