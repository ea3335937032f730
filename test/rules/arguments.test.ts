// What an action takes besides its targets.
import { changeRole, legalActions, viewFor } from 'mafia-engine';
import { expect, test } from 'vitest';
import { active, presetWith, problemsOf } from '../language/support';
import { act, close, events, refusal, start } from '../support/table';

const options = (...ids) => ({ kind: 'option', options: ids.map((id) => ({ id })) });
const COLOUR = options('red', 'blue');
const TEXT = { kind: 'text' };
const nightWith = (argument, more = {}, others = []) =>
  start(presetWith({ roles: [active('x', [], { argument, ...more }), ...others] }), 'x mafioso', 3);
const choicesOf = (game) => viewFor(game, 'x').choices;

test.each([
  [COLOUR, 'x use c1 = green', '"use" takes "red" or "blue".'],
  [TEXT, 'x use c1', '"use" takes a text.'],
  [undefined, 'x use c1 = red', '"use" takes no argument.'],
  [undefined, 'x use c1 = cop', '"use" takes no argument.'],
])('an ability whose argument is %j refuses "%s"', (argument, line, message) => {
  expect(refusal(() => act(nightWith(argument), line))).toMatchObject({
    code: 'ILLEGAL_TARGET',
    reason: 'argument',
    message,
  });
});

test('a pass needs no argument, and keeps none', () => {
  for (const line of ['x use', 'x use = red'])
    expect(choicesOf(act(nightWith(COLOUR), line))).toStrictEqual([{ actor: 'x', ability: 'use', targets: [] }]);
});

test('of options that differ only in their letter case, the one that is typed is taken', () => {
  expect(choicesOf(act(nightWith(options('red', 'RED')), 'x use c1 = RED'))[0].argument).toBe('RED');
});

test('the same target with another argument is another choice, and its actor is told which was used', () => {
  const dusk = act(nightWith(COLOUR), 'x use c1 = red', 'x use c1 = blue');
  expect(events(dusk, close(dusk), 'used')).toMatchObject([{ targets: ['c1'], argument: 'blue' }]);
});

test('a menu shows the argument and the rivals of an ability, only where it has them', () => {
  const plain = { ability: 'use', count: 1, candidates: ['mafioso', 'c1', 'c2', 'c3'] };
  expect(legalActions(nightWith(undefined), 'x')).toStrictEqual([plain]);
  expect(legalActions(nightWith(TEXT, { oneOf: 'hand' }), 'x')).toStrictEqual([
    { ...plain, argument: TEXT, oneOf: 'hand' },
  ]);
});

test.each([
  [{ ...COLOUR, default: 'blue' }, 'blue'],
  [options('red'), 'red'],
  [TEXT, ''],
])('a silent player’s compulsory ability with the argument %j is used with "%s"', (argument, used) => {
  const dusk = nightWith(argument, { compulsory: true });
  expect(events(dusk, close(dusk), 'used')).toMatchObject([{ actor: 'x', argument: used }]);
});

test.each([
  [{ argument: TEXT }, 1],
  [{ argument: options('red') }, 1],
  [{ argument: options('blue') }, 0],
  [{ argument: COLOUR, targets: { count: 2 } }, 0],
  [{}, 0],
])('in a new role whose ability of that id is %j, %i choices stand', (more, standing) => {
  const dusk = act(nightWith(COLOUR, {}, [active('y', [], more)]), 'x use c1 = red');
  expect(choicesOf(changeRole(dusk, 'x', 'y'))).toHaveLength(standing);
});

test('a pass stands in a new role whose ability of that id takes an argument, and a bare choice does not', () => {
  const kept = (line) =>
    choicesOf(changeRole(act(nightWith(undefined, {}, [active('y', [], { argument: TEXT })]), line), 'x', 'y'));
  expect([kept('x use').length, kept('x use c1').length]).toEqual([1, 0]);
});

test.each([
  [{ kind: 'role' }, true],
  [TEXT, false],
  [COLOUR, false],
  [{ ...options('cop'), kind: 'role' }, false],
  [{ kind: 'role', default: 'cop' }, false],
])('an argument %j may be a spare card: %s', (argument, may) => {
  const spare = { ...argument, spare: true };
  const problems = problemsOf({ roles: [active('x', [], { argument: spare })] });
  expect(problems.some(({ path }) => path.endsWith('.argument.spare'))).toBe(!may);
});
