// Whom a menu offers. Players who have the same ability may still have different candidates.
import { derivePreset, deriveRole, protect, viewFor } from 'mafia-engine';
import { werewolf } from 'mafia-engine/presets';
import { werewolf as village } from 'mafia-engine/roles';
import { expect, test } from 'vitest';
import { ability, active, OPENLY, presetWith, role } from '../language/support';
import { act, close, events, idleAbility, menuOf, refusal, start } from '../support/table';

const table = (roles, players, parts = {}) => start(presetWith({ roles, ...parts }), players, 2);
const round = (game, ...lines) => close(close(game, ...lines));

test('an ability that is not for strangers is offered on teammates, and on its actor if it allows that', () => {
  const medic = active('x', [], { targets: { strangers: false, self: true } }, 'mafia');
  const night = table([medic], 'x mafioso cop');
  expect(menuOf(night, 'x').use).toEqual(['x', 'mafioso']);
  expect(refusal(() => act(night, 'x use cop')).reason).toBe('not-candidate');
});

test.each([
  ['marked', ['c1'], ['c2']],
  ['unmarked', ['a', 'b', 'mafioso', 'c2'], ['a', 'b', 'mafioso', 'c1']],
])('`%s` goes by each actor’s own marks', (field, ofA, ofB) => {
  const abilities = [
    ability('douse', [{ type: 'tag', id: 'oil' }]),
    ability('light', [], { targets: { self: true, [field]: 'tag' } }),
  ];
  const night = round(table([role('x', { abilities })], 'a:x b:x mafioso'), 'a douse c1', 'b douse c2');
  expect([menuOf(night, 'a').light, menuOf(night, 'b').light]).toEqual([ofA, ofB]);
});

test('an ability is offered with just enough candidates, and not with fewer', () => {
  const offered = (count) => 'use' in menuOf(table([active('x', [], { targets: { count } })], 'x mafioso'), 'x');
  expect([offered(3), offered(4)]).toEqual([true, false]);
});

test('two teams that share an ability each spare their own', () => {
  const abilities = [ability('use', [], { targets: { allies: false } })];
  const night = start(
    presetWith({ abilities, roles: [role('monk', { faction: 'cult' })] }),
    'a:mafioso b:mafioso monk',
    2,
  );
  expect(['a', 'b', 'monk', 'c1', 'c2'].map((id) => menuOf(night, id).use.join())).toEqual([
    'monk,c1,c2',
    'monk,c1,c2',
    'a,b,c1,c2',
    'a,b,monk,c2',
    'a,b,monk,c1',
  ]);
});

test('a convert spares his new side, while the others of his role do not', () => {
  const roles = [
    active('x', [], { targets: { allies: false } }, 'mafia'),
    active('priest', [{ type: 'become', sideOf: 'actor' }], {}, 'cult'),
  ];
  const night = round(table(roles, 'a:x b:x priest cop'), 'priest use b');
  expect([menuOf(night, 'a').use, menuOf(night, 'b').use]).toEqual([
    ['b', 'priest', 'cop', 'c1', 'c2'],
    ['a', 'cop', 'c1', 'c2'],
  ]);
});

test('without `selfVote`, each voter’s menu lacks just himself', () => {
  const day = table([], 'mafioso', { rules: { firstPhase: 'day', selfVote: false } });
  expect([menuOf(day, 'c1').vote, menuOf(day, 'c2').vote]).toEqual([
    ['mafioso', 'c2'],
    ['mafioso', 'c1'],
  ]);
});

test('a bar shows in its bearer’s menu alone', () => {
  const day = close(table([active('x', [{ type: 'bar' }])], 'x mafioso'), 'x use c1');
  expect(['c1', 'c2'].map((id) => menuOf(day, id).vote.includes('x'))).toEqual([false, true]);
});

const chosen = (game) => viewFor(game, 'x').choices.map(({ ability, targets }) => [ability, ...targets].join(' '));
const busy = (more) =>
  role('x', {
    abilities: [ability('a', [], more), ability('b', [], more), ability('c', [], { ...more, oneOf: undefined })],
  });

test('a choice replaces only its rivals, and a pass replaces none', () => {
  const night = act(table([busy({ oneOf: 'hand' })], 'x mafioso'), 'x c c1', 'x a c1');
  expect(chosen(act(night, 'x b c2'))).toEqual(['b c2', 'c c1']);
  expect(chosen(act(night, 'x b'))).toEqual(['a c1', 'b', 'c c1']);
  expect(chosen(act(night, 'x a c2'))).toEqual(['a c2', 'c c1']);
});

test('without `multitasking`, a player has one action a night, and all of them by day', () => {
  const choices = (stage, firstPhase) =>
    chosen(
      act(table([busy({ stage })], 'x mafioso', { rules: { multitasking: false, firstPhase } }), 'x a c1', 'x b c1'),
    );
  expect([choices('night', 'night'), choices('day', 'day')]).toEqual([['b c1'], ['a c1', 'b c1']]);
});

test('an instant ability that was passed may still be used, and the pass is then gone', () => {
  const day = act(table([active('x', [], OPENLY)], 'x mafioso', { rules: { firstPhase: 'day' } }), 'x use');
  const used = act(day, 'x use c1');
  expect([chosen(day), chosen(used), events(day, used, 'lapsed')]).toEqual([['use'], [], []]);
});

test('a role of its own keeps its right to one action, beside others who share its abilities', () => {
  const abilities = [ability('a', [], { targets: { self: true } }), ability('b', [], { targets: { self: true } })];
  const night = table([role('x', { multitasking: false })], 'mafioso x', { abilities });
  expect(chosen(act(night, 'x a c1', 'x b c1'))).toEqual(['b c1']);
});

test('the witch may heal only the victim, not a player on whom she has another mark', () => {
  const witch = deriveRole(village.witch, { gains: [idleAbility('bless', { stage: 'day', effects: [protect()] })] });
  const day = start(derivePreset(werewolf, { roles: [witch] }), 'witch werewolf', 3, { firstPhase: 'day' });
  expect(menuOf(close(close(day, 'witch bless c2'), 'werewolf shoot c1'), 'witch').heal).toEqual(['c1']);
});
