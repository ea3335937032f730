// Constructs of the language where they meet.
import { explain, legalActions, viewFor } from 'mafia-engine';
import { deduce } from 'mafia-engine/deduction';
import { createNarrator } from 'mafia-engine/narration';
import { expect, test } from 'vitest';
import { close, playerOf, start } from '../support/table';
import { active, later, passive, presetWith, to, when } from './support';

const startWith = (roles, players) => start(presetWith({ roles }), players, 4);

test('the owner of a group of his own is in it', () => {
  const game = close(startWith([active('x', [{ type: 'join', group: 'flock', own: true }])], 'x mafioso'), 'x use c1');
  expect(viewFor(game, 'c1').channels).toMatchObject([{ id: 'circle:flock#1#3', members: ['x', 'c1'] }]);
});

test('a deceived role’s result reads as the real role’s, and deduction allows for that', () => {
  const seer = active('seer', [{ type: 'learn', if: { side: 'hostile' } }]);
  const paranoid = {
    ...active('paranoid', [{ type: 'learn', if: { status: 'alive' } }]),
    traits: [{ type: 'appear', as: 'seer', to: 'self' }],
  };
  const viewOf = (players) => viewFor(close(startWith([seer, paranoid], players), 'x use y'), 'x');
  const fooled = viewOf('x:paranoid y:seer mafioso');
  expect(fooled).toEqual(viewOf('x:seer y:mafioso mafioso:paranoid'));
  const lineup = { seer: 1, paranoid: 1, mafioso: 1, citizen: 4 };
  const suppose = [
    { player: 'x', role: 'paranoid' },
    { player: 'y', role: 'seer' },
  ];
  expect(deduce(fooled, { lineup, suppose }).deals).toBe(5);
});

test.each([
  ['at once', (effect) => effect],
  ['later', later],
])('a player who is revived can be given a new role %s', (_, timed) => {
  const effects = [{ type: 'revive' }, timed({ type: 'become', role: 'mafioso' })];
  const first = startWith([active('x', effects, { targets: { out: 'only' } })], 'x mafioso doctor');
  const game = close(close(close(first, 'mafioso shoot c1')), 'x use c1');
  expect(playerOf(game, 'c1')).toMatchObject({ status: 'alive', role: 'mafioso', faction: 'mafia' });
});

test.each([{ type: 'silence' }, { type: 'revoke', abilities: ['vote'], lasts: 'day' }])(
  'a vote that a jailing takes away is the next day’s: $type',
  (effect) => {
    const first = close(startWith([passive('x', [when('left', [to('voters', effect)])])], 'x mafioso'));
    const second = close(close(first, 'c1 vote x'));
    expect(['c1', 'c2'].map((voter) => legalActions(second, voter).length)).toEqual([0, 1]);
    expect(legalActions(close(close(second)), 'c1')).toHaveLength(1);
  },
);

test('an attack that a rule aims at another is not explained as a kamikaze’s', () => {
  const game = close(
    startWith([active('x', [to('visitors', { type: 'attack' })])], 'x cop mafioso'),
    'x use c1',
    'cop check c1',
  );
  expect(createNarrator().explanation(game, explain(game, { player: 'cop' }))).toContain('set off an attack on cop');
});

test('traits alone can be taken away, of which nobody is told', () => {
  const roles = [
    active('x', [{ type: 'revoke', abilities: [], traits: true }]),
    passive('tank', [{ type: 'protect' }]),
  ];
  const game = close(startWith(roles, 'x tank mafioso'), 'x use tank');
  expect(viewFor(game, 'tank').events.map(({ type }) => type)).not.toContain('revoked');
  expect(playerOf(close(close(game), 'mafioso shoot tank'), 'tank').status).toBe('dead');
  expect(createNarrator().roleCard(game, 'x')).toContain('The target loses every trait for good.');
});
