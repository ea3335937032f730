import { removePlayer, viewFor } from 'mafia-engine';
import { sport } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { close, events, news, playerOf, start } from '../support/table';
import { ability, active, later, passive, presetWith, problemsOf, role } from './support';

const chatsOf = (game, viewer) =>
  viewFor(game, viewer).channels.map(
    ({ id, members, open }) => `${id} ${open ? 'open' : 'shut'}: ${members.join(' ')}`,
  );

test('a team talks at night, and by day too while its encryptor lives', () => {
  const preset = presetWith({ roles: [passive('x', [{ type: 'keep-chats-open' }], 'mafia')] });
  const morning = close(start(preset, 'x mafioso', 4));
  const dusk = close(morning, 'c1 vote x');
  expect(chatsOf(morning, 'mafioso')).toEqual(['faction:mafia open: x mafioso']);
  expect(chatsOf(dusk, 'mafioso')).toEqual(['faction:mafia open: mafioso']);
  expect(chatsOf(close(dusk), 'mafioso')).toEqual(['faction:mafia shut: mafioso']);
  expect(chatsOf(dusk, 'c1')).toEqual([]);
});

test('the medium sits in the chat of the dead', () => {
  const preset = presetWith({ roles: [passive('x', [{ type: 'join', group: 'dead' }])] });
  const game = close(start(preset, 'x mafioso', 4), 'mafioso shoot c1');
  expect(chatsOf(game, 'c1')).toEqual(['dead:dead open: x c1']);
  expect(chatsOf(game, 'x')).toEqual(chatsOf(game, 'c1'));
});

test('each jailor has a cell of his own with his prisoner, for one night', () => {
  const cell = { type: 'join', group: 'cell', own: true };
  const jailor = { ...active('x', [{ ...cell, lasts: 'night' }], { stage: 'day' }), traits: [cell] };
  const preset = presetWith({
    roles: [jailor],
    groups: [{ id: 'cell', learns: 'names' }],
    rules: { firstPhase: 'day' },
  });
  const dusk = close(start(preset, 'a:x b:x mafioso', 3), 'a use c1', 'b use c2');
  expect(['c1', 'b'].map((id) => chatsOf(dusk, id))).toEqual([
    ['circle:cell#1#4 open: a c1'],
    ['circle:cell#2#5 open: b c2'],
  ]);
  expect(chatsOf(close(dusk), 'c1')).toEqual([]);
});

test.each([
  ['roles', 'day', 'x', ['circle:club shut: a b']],
  ['names', 'always', undefined, ['circle:club open: a b']],
  ['names', 'never', undefined, []],
])('a group that learns %s and talks %s', (learns, talks, seen, chats) => {
  const preset = presetWith({ roles: [role('x', { circle: 'club' })], groups: [{ id: 'club', learns, talks }] });
  const game = start(preset, 'a:x b:x mafioso', 2);
  expect(viewFor(game, 'a').players[1].role).toBe(seen);
  expect(chatsOf(game, 'a')).toEqual(chats);
});

test("a team's action cannot open a group of its carrier's own, which would name him", () => {
  const cell = { type: 'join', group: 'cell', own: true };
  const problems = (effects, more) =>
    problemsOf({ roles: [active('x', effects, more, 'mafia')], groups: [{ id: 'cell' }] });
  for (const effects of [[cell], [later(cell)]]) {
    expect(problems(effects, { team: 'member' })).toMatchObject([{ code: 'misplaced', subject: 'join' }]);
    expect(problems(effects)).toEqual([]);
  }
});

test('each member of a chat is told once that it is kept open, a newcomer too, and then that it no longer is', () => {
  const keeper = {
    ...active('x', [{ type: 'join', group: 'club' }], {}, 'mafia'),
    circle: 'club',
    traits: [{ type: 'keep-chats-open' }],
  };
  const told = (before, after) =>
    news(before, after, 'chat')
      .map(({ to, event }) => `${to} ${event.group} ${event.open}`)
      .sort();
  const first = start(presetWith({ roles: [keeper] }), 'x mafioso', 5);
  const morning = close(first, 'x use mafioso');
  expect(told(null, first)).toEqual(['mafioso mafia true', 'x club true', 'x mafia true']);
  expect(told(first, morning)).toEqual(['mafioso club true']);
  expect(told(morning, close(morning))).toEqual([]);
  expect(told(morning, close(morning, 'c1 vote x'))).toEqual(['mafioso club false', 'mafioso mafia false']);
});

test('whoever is invited again for good is in the group already, unless his place was for a while or another’s gift', () => {
  const invite = (id, more) => ability(id, [{ type: 'join', group: 'club', ...more }]);
  const host = role('x', {
    abilities: [invite('club'), invite('choir', { group: 'choir' }), invite('visit', { lasts: 9 })],
  });
  const first = start(presetWith({ roles: [host] }), 'a:x b:x mafioso', 3);
  const places = (earlier) => playerOf(close(close(close(first, earlier)), 'a club c1'), 'c1').marks.length;
  expect(['a club c1', 'b club c1', 'a choir c1', 'a visit c1'].map(places)).toEqual([1, 2, 2, 2]);
});

test('each pair of lovers has its group’s chat to itself, and without a group has none', () => {
  const bound = (more) => {
    const cupid = active('x', [{ type: 'love', faction: 'neutral', ...more }], { targets: { count: 2 } });
    return close(start(presetWith({ roles: [cupid] }), 'a:x b:x mafioso', 4), 'a use c2 c1', 'b use c3 c4');
  };
  expect(chatsOf(bound({ group: 'pair' }), 'c2')).toEqual(['circle:pair#4#5 shut: c1 c2']);
  expect(chatsOf(bound({}), 'c2')).toEqual([]);
});

test('a group that learns only names is told those of its members, and is not told again when one changes his role', () => {
  const roles = [
    role('x', { circle: 'club' }),
    role('y', { circle: 'club' }),
    active('hag', [{ type: 'become', role: 'y' }]),
  ];
  const firstOf = (learns) => start(presetWith({ roles, groups: [{ id: 'club', learns }] }), 'a:x b:x hag mafioso', 2);
  const rosters = (first, type) => events(first, close(first, 'hag use a'), type);
  expect(news(null, firstOf('names'), 'grouped')).toMatchObject([
    { to: ['a', 'b'], event: { group: 'club', players: ['a', 'b'] } },
  ]);
  expect(rosters(firstOf('names'), 'grouped')).toEqual([]);
  expect(rosters(firstOf(undefined), 'allies')).toMatchObject([{ members: [{ role: 'y' }, { role: 'x' }] }]);
});

test('a faction’s chat has its own living members, and a faction that never talks or plays solo has none', () => {
  const factions = [
    { id: 'town', kind: 'town' },
    ...Object.entries({ mafia: {}, cult: {}, mute: { talks: 'never' }, lone: { solo: true } }).map(([id, more]) => ({
      id,
      kind: 'hostile',
      acquainted: true,
      ...more,
    })),
  ];
  const preset = {
    id: 'clans',
    factions,
    roles: [role('citizen'), ...factions.map(({ id }) => role(id, { faction: id }))],
  };
  const game = removePlayer(start(preset, 'a:mafia b:mafia cult mute lone', 2), 'b');
  expect(['a', 'b', 'mute', 'lone'].map((id) => chatsOf(game, id))).toEqual([
    ['faction:mafia open: a'],
    ['dead:dead open: b'],
    [],
    [],
  ]);
});

test('two ways into one group give one chat, which is shut by day', () => {
  const member = role('x', {
    circle: 'club',
    traits: [
      { type: 'join', group: 'club' },
      { type: 'join', group: 'choir' },
    ],
  });
  const day = close(start(presetWith({ roles: [member] }), 'a:x b:x mafioso', 2), 'mafioso shoot b');
  expect(chatsOf(day, 'a')).toEqual(['circle:club shut: a', 'circle:choir shut: a']);
});

test('sport’s mafia talk only on the first night, so that they shoot blind', () => {
  const until = (game, id) => (game.phase.id === id ? game : until(close(game), id));
  const first = start(sport, 'don mafioso', 8);
  expect([first, until(first, 'night-2')].map((game) => chatsOf(game, 'don'))).toEqual([
    ['faction:mafia open: don mafioso'],
    ['faction:mafia shut: don mafioso'],
  ]);
});
