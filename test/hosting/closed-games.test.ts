// In a closed game, a view's ruleset has only what its viewer has come across.
import { checkSetup, createGame, mayCloseEarly, viewFor } from 'mafia-engine';
import { describe, expect, test } from 'vitest';
import { ability, active, passive, presetWith, role } from '../language/support';
import { act, close, setupOf } from '../support/table';

const PARTS = {
  stages: [{ id: 'duel' }, { id: 'trial' }, { id: 'prayer', phase: 'day' }],
  groups: [{ id: 'club' }, { id: 'choir', learns: 'names' }, { id: 'cell' }],
};
const closed = (players: string, parts = {}) =>
  createGame({ ...setupOf(presetWith({ ...PARTS, ...parts }), players, 4), disclose: 'closed' });

/** What a viewer knows of besides the town, its citizens and the regular stages. */
function heardBy(game, viewer) {
  const { roles, factions, stages, groups } = viewFor(game, viewer).ruleset;
  const ids = [...roles, ...factions, ...stages, ...groups].map(({ id }) => id);
  return ids.filter((id) => !['town', 'citizen', 'prayer'].includes(id)).join(' ');
}

test('a spectator knows only of the town and the regular stages', () => {
  const { roles, factions, stages, groups } = viewFor(closed('mafioso cop'), null).ruleset;
  expect({ roles, factions, stages, groups }).toMatchObject({
    roles: [],
    factions: [{ id: 'town' }],
    stages: [{ id: 'prayer' }],
    groups: [],
  });
});

test('a ruleset with no stages and no groups of its own shows none', () => {
  const game = closed('mafioso', { stages: undefined, groups: undefined });
  expect(viewFor(game, 'c1').ruleset).toMatchObject({ stages: [], groups: [] });
});

describe('a player knows of all that his own role names', () => {
  test.each([
    [{ heirTo: 'cop' }, 'cop x'],
    [{ circle: 'club' }, 'x club'],
    [{ traits: [{ type: 'appear', as: 'godfather' }] }, 'godfather x mafia'],
    [{ traits: [{ type: 'last-act', stage: 'duel' }] }, 'x duel'],
    [{ abilities: [ability('use', [{ type: 'attack', only: ['cop'], spares: 'cult' }])] }, 'cop x cult'],
    [{ abilities: [ability('use', [{ type: 'learn', if: { role: ['doctor', 'cop'] } }])] }, 'doctor cop x'],
  ])('%j', (fields, heard) => expect(heardBy(closed('x mafioso', { roles: [role('x', fields)] }), 'x')).toBe(heard));
});

test('everybody knows of what the common abilities and the preset’s effects name', () => {
  const abilities = [ability('fence', [], { stage: 'duel' })];
  const effects = [{ type: 'office', votes: 2, candidacy: 'prayer', election: 'trial', handover: 'trial' }];
  expect(heardBy(closed('mafioso', { abilities, effects }), null)).toBe('duel trial');
});

test('a player knows of his teammates’ roles', () => {
  expect(heardBy(closed('mafioso godfather cop'), 'mafioso')).toBe('mafioso godfather mafia');
});

test.each([
  ['club', 'x club'],
  ['choir', 'choir'],
])('a guest knows of the group "%s", and of any role that it shows, once he is in it', (group, heard) => {
  const game = closed('x mafioso', { roles: [active('x', [{ type: 'join', group, own: true }])] });
  expect([game, close(game, 'x use c1')].map((each) => heardBy(each, 'c1'))).toEqual(['', heard]);
});

test('a lover knows of his pair’s group, though it has no chat', () => {
  const cupid = active('x', [{ type: 'love', faction: 'town', group: 'club' }], { targets: { count: 2 } });
  const game = closed('a:cop b:cop d:cop e:cop f:cop g:cop x mafioso', {
    roles: [cupid],
    groups: [{ id: 'club', talks: 'never' }],
  });
  expect(heardBy(close(game, 'x use c3 c4'), 'c3')).toBe('club');
});

test('the dead know of the group whose chat they are in', () => {
  const game = closed('mafioso', { groups: [{ id: 'dead' }], rules: { reveal: 'none' } });
  expect(heardBy(close(game, 'mafioso shoot c1'), 'c1')).toBe('dead');
});

test('everybody knows of a stage once it is held, and of those whom a summary names', () => {
  const roles = [passive('x', [{ type: 'last-act', stage: 'duel' }])];
  const game = closed('x cop mafioso', { roles, rules: { reveal: 'none', summary: 'roles' } });
  expect(heardBy(close(game, 'cop check c1', 'mafioso shoot x'), null)).toBe('cop mafia duel');
});

test('a night is never closed early, since that would show that no role acts in it', () => {
  const preset = {
    id: 'quiet',
    factions: [
      { id: 'town', kind: 'town' },
      { id: 'mafia', kind: 'hostile' },
    ],
    roles: [role('citizen'), role('goon', { faction: 'mafia' })],
  };
  const night = (disclose) => createGame({ ...setupOf(preset, 'goon', 2), disclose });
  const answered = (game) => ['goon', 'c1', 'c2'].reduce((now, voter) => act(now, `${voter} vote`), close(game));
  expect(['nothing', 'closed'].map((disclose) => mayCloseEarly(night(disclose)))).toEqual([true, false]);
  expect(mayCloseEarly(answered(night('closed')))).toBe(true);
});

test('an ability that names any role is refused as a fault of the disclosure', () => {
  const preset = presetWith({ roles: [active('x', [], { argument: { kind: 'role' } })] });
  expect(checkSetup({ ...setupOf(preset, 'mafioso', 3), disclose: 'closed' }).errors).toMatchObject([
    { path: 'setup.disclose', subject: 'use' },
  ]);
});
