// A rule that can do nothing is reported, and its preset still plays.
import { checkSetup, createGame, replay } from 'mafia-engine';
import * as presets from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { close, events, refusal, setupOf, start } from '../support/table';
import { ability, active, later, passive, presetWith, provided, role, to, when } from './support';

const [attack, protect, revive, conceal] = ['attack', 'protect', 'revive', 'conceal'].map((type) => ({ type }));
const stages = [{ id: 'extra' }, { id: 'late', phase: 'night', rounds: { to: 1 } }];

function warningsOf(...roles) {
  const { errors, warnings } = checkSetup({ preset: presetWith({ roles, stages }) });
  expect(errors).toEqual([]);
  return warnings;
}

test.each(Object.values(presets).map((preset) => [preset.id, preset]))('%s has no warnings', (_, preset) => {
  expect(checkSetup({ preset }).warnings).toEqual([]);
});

describe('an idle rule', () => {
  test.each([
    ['No round fits', [provided({ round: { from: 3, to: 1 } }, attack)]],
    ['No round fits', [provided({ or: [{ round: { from: 2, to: 2, parity: 'odd' } }, { ally: true }] }, attack)]],
    ['No round fits', [provided({ round: { from: 3 } }, attack)], { rounds: { to: 2 } }],
    ['No round fits', [attack], { stage: 'late', rounds: { from: 2 } }],
    ['No count fits', [{ type: 'only-if', if: { count: { of: 'everybody', atLeast: 3, atMost: 2 } } }]],
    ['chance of 0', [provided({ chance: 0 }, attack)]],
    ['asks for a phase', [provided({ phase: 'day' }, attack)]],
    ['asks for a phase', [{ type: 'learn', if: { not: { phase: 'day' } } }], { stage: 'day' }],
    ['asks for a phase', [to({ where: { phase: 'day' } }, attack)]],
    ['asks for a phase', [when('dawn', [attack], { if: { phase: 'day' } })]],
    ['asks for a status', [provided({ status: 'dead' }, attack)]],
    ['who has won', [provided({ won: true }, attack)]],
    ['No role of the preset', [provided({ role: 'cop', side: 'hostile' }, attack)]],
    ['always in play', [revive]],
    ['always in play', [later(to('neighbours', revive))]],
    ['always out', [attack], { targets: { out: 'only' } }],
    ['always out', [when('left', [attack])]],
    ['never held', [attack], { stage: 'extra' }],
    ['never held', [{ type: 'hold', stage: 'extra' }], { stage: 'extra' }],
    ['never held', [when('stage', [attack], { stage: 'extra' })]],
  ])('is reported: %s (%#)', (why, effects, more = {}) => {
    const x = active('x', effects, more);
    expect(warningsOf(x)).toEqual([
      expect.objectContaining({ code: 'idle-rule', message: expect.stringContaining(why) }),
    ]);
    expect(start(presetWith({ roles: [x], stages }), 'x mafioso', 3).outcome).toBeNull();
  });

  test.each([
    [{ argument: 'red' }, { kind: 'option', options: [{ id: 'red' }, { id: 'blue' }] }],
    [{ named: true }, { kind: 'role' }],
  ])('may ask %j once the action, and its argument, are gone', (condition, argument) => {
    const messages = (effect) => warningsOf(active('x', [effect], { argument })).map(({ message }) => message);
    const asking = provided(condition, attack);
    expect(messages(when('dawn', [asking]))).toEqual([expect.stringContaining('asks for an argument')]);
    for (const effect of [asking, later(asking), to('neighbours', asking), provided(condition, when('dawn', [attack]))])
      expect(messages(effect)).toEqual([]);
  });

  test('may be a stage', () => {
    const preset = presetWith({ stages: [{ id: 'never', phase: 'day', rounds: { from: 3, to: 1 } }] });
    expect(checkSetup({ preset }).warnings).toMatchObject([{ code: 'idle-rule', subject: 'never' }]);
  });

  test('has the path of the effect at fault', () => {
    const [{ path, subject }] = warningsOf(active('x', [attack, provided({ ally: true }, revive)]));
    expect([path, subject]).toEqual([
      expect.stringMatching(/^preset\.roles\.\d+\.abilities\.0\.effects\.1\.do\.0$/),
      'revive',
    ]);
  });

  test.each([
    active('x', [revive], { targets: { out: true } }),
    active('x', [attack, later(provided({ status: 'dead' }, revive), { type: 'learn', of: 'killers' })]),
    active('x', [when('jailed', [attack], { if: { phase: 'day' }, lasts: 'day' })]),
    active('x', [later(protect)], { stage: 'day' }),
    active('x', [later({ type: 'appear', as: 'cop', lasts: 'game' })]),
    passive('x', [when('left', [revive])]),
    role('x', {
      traits: [{ type: 'last-act', stage: 'extra' }],
      abilities: [ability('shoot', [attack], { stage: 'extra' })],
    }),
  ])('is not one that can work (%#)', (x) => expect(warningsOf(x)).toEqual([]));
});

test.each([
  ['doused', provided({ myTag: 'dousde' }, attack)],
  ['doused', { type: 'tag', id: 'dousde', remove: true }],
  ['lodge', to({ where: { group: 'lodeg' } }, attack)],
  ['doctor', { type: 'learn', if: { seems: { like: 'docter' } } }],
  ['heal', { type: 'revoke', abilities: ['hael'] }],
  ['vote', { type: 'bar', ability: 'vot' }],
  ['fire', { ...protect, against: ['team', 'fier'] }],
  ['fire', later(provided({ kind: 'fier' }, attack))],
])('a word that nothing supplies is reported, with %s as the nearest', (nearest, effect) => {
  const supplier = active('y', [
    { type: 'tag', id: 'doused' },
    { type: 'join', group: 'lodge' },
    { ...attack, kind: 'fire' },
  ]);
  expect(warningsOf(supplier, active('x', [effect])).map(({ code, suggestion }) => [code, suggestion])).toEqual([
    ['unknown-word', nearest],
  ]);
});

test('what waits for the deaths inside `later` waits for those that `later` brings', () => {
  const dusk = start(presetWith({ roles: [active('x', [later(attack, conceal)])] }), 'x cop mafioso', 3);
  expect(events(dusk, close(dusk, 'x use cop'), 'revealed')).toMatchObject([{ player: 'cop', role: 'cop' }]);
});

test.each([
  ['every attack has landed', [later(provided({ ally: true }, protect))]],
  ['checks are made', [later({ type: 'appear', as: 'cop' })]],
  ['died alone', [later({ type: 'bond' })]],
  ['would not last', [later(when('visited', [attack]))]],
  ['night is over', [later({ type: 'grant', traits: [protect], lasts: 'night' })]],
  ['no day to end', [later({ type: 'end-day' })]],
  ['actions are made', [later({ type: 'revoke', lasts: 'night' })]],
])('what comes too late inside `later` is refused, but not in a record: %s', (why, effects) => {
  const setup = setupOf(presetWith({ roles: [active('x', effects)] }), 'x mafioso', 3);
  const problems = [expect.objectContaining({ code: 'misplaced', message: expect.stringContaining(why) })];
  expect(checkSetup(setup).errors).toEqual(problems);
  expect(replay({ setup, commands: [{ type: 'resolve', phase: 'night-1' }] }).phase.id).toBe('day-1');
  expect(refusal(() => createGame(setup))).toMatchObject({ code: 'INVALID_SETUP', problems });
});
