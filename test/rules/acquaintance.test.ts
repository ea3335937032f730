import { changeRole, createGame, viewFor } from 'mafia-engine';
import { classic, igudin, santa, sport, werewolf } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { active, passive, presetWith, role } from '../language/support';
import { close, events, news, start } from '../support/table';

test.each([
  ['santa', santa, ['santa clone rudolph baddie']],
  ['igudin', igudin, ['mafioso lawyer jealous', 'yakuza ninja kamikaze']],
  ['classic', classic, ['mafioso godfather framer strongman janitor poisoner', 'cult-leader', 'mason']],
  ['werewolf', werewolf, ['werewolf big-bad-wolf wolf-father white-werewolf', 'sister', 'brother']],
  ['sport', sport, ['mafioso don']],
])('in %s, these know each other from the deal, and nobody else knows anybody', (_, preset, circles) => {
  const players = preset.roles.flatMap(({ id: role }) => [1, 2].map((copy) => ({ id: `${role} ${copy}`, role })));
  const game = createGame({ preset, players, seed: 'seed', rules: { victory: 'elimination' } });
  for (const viewer of players) {
    const circle = circles.map((roles) => roles.split(' ')).find((roles) => roles.includes(viewer.role));
    const known = viewFor(game, viewer.id).players.filter(({ role, faction }) => role ?? faction);
    const seen = (player) =>
      player !== viewer && player.role === 'white-werewolf' ? { ...player, role: 'werewolf' } : player;
    expect(known).toMatchObject(circle ? players.filter(({ role }) => circle.includes(role)).map(seen) : [viewer]);
  }
});

const rosters = (before, after) =>
  news(before, after, 'allies').map(
    ({ to, event }) => `${event.group} to ${to}: ${event.members.map(({ player }) => player)}`,
  );
const stranger = role('stranger', { faction: 'mafia', knownToAllies: false });
const priest = active('priest', [{ type: 'become', sideOf: 'actor' }], {}, 'cult');

test('rosters go out in the order of their names, which shows no seats', () => {
  const roles = [priest, role('x', { circle: 'yard' }), role('y', { circle: 'attic' }), role('z', { circle: 'hall' })];
  expect(rosters(null, start(presetWith({ roles }), 'mafioso priest x y z', 2))).toEqual([
    'cult to priest: priest',
    'mafia to mafioso: mafioso',
    'attic to y: y',
    'hall to z: z',
    'yard to x: x',
  ]);
});

test('a faction hears nothing of a newcomer whom it does not know, though he hears of it', () => {
  const night = start(presetWith({ roles: [stranger, priest] }), 'mafioso priest', 4);
  expect(rosters(night, changeRole(night, 'c1', 'stranger'))).toEqual(['mafia to c1: mafioso']);
  expect(rosters(night, changeRole(night, 'priest', 'stranger'))).toEqual(['mafia to priest: mafioso']);
});

test('a role keeps its holder apart only from its own side', () => {
  const loner = { ...stranger, knowsAllies: false };
  const night = start(presetWith({ roles: [loner, priest] }), 'stranger mafioso priest', 4);
  expect(rosters(night, close(night, 'priest use stranger'))).toEqual(['cult to stranger,priest: stranger,priest']);
});

test('a group whose members learn nothing is not introduced', () => {
  const preset = presetWith({
    roles: [role('x', { circle: 'club' })],
    groups: [{ id: 'club', learns: 'nothing', talks: 'never' }],
  });
  expect(rosters(null, start(preset, 'a:x b:x mafioso', 2))).toEqual(['mafia to mafioso: mafioso']);
});

test('one who is in a group already is introduced to a second, and the first hears nothing', () => {
  const roles = [role('x', { circle: 'club' }), active('host', [{ type: 'join', group: 'choir' }])];
  const night = start(presetWith({ roles }), 'x host mafioso', 2);
  expect(rosters(night, close(night, 'host use x'))).toEqual(['choir to x: x']);
});

test('one who mistakes his side is told the side of the role he believes in, until he is converted', () => {
  const fool = passive('fool', [{ type: 'appear', as: 'citizen', to: 'self' }], 'mafia');
  const night = start(presetWith({ roles: [fool, priest] }), 'fool mafioso priest', 4);
  expect(viewFor(night, 'fool').players.filter(({ role }) => role)).toMatchObject([
    { role: 'citizen', faction: 'town' },
  ]);
  expect(events(night, close(night, 'priest use fool'), 'became')).toMatchObject([
    { role: 'citizen', faction: 'cult' },
  ]);
});

test('one who mistakes only his role knows his side', () => {
  const roles = [
    role('goon', { faction: 'mafia' }),
    passive('fool', [{ type: 'appear', as: 'goon', to: 'self' }], 'mafia'),
  ];
  expect(rosters(null, start(presetWith({ roles }), 'fool mafioso', 4))).toEqual([
    'mafia to fool,mafioso: fool,mafioso',
  ]);
});
