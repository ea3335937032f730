// Ways in which a secret of the newer mechanisms could show, each as the smallest game that would show it.
import * as mafia from 'mafia-engine';
import { aiwolf, classic, langrensha, normal, werewolf } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { act, close, events, idleAbility, refusal, setupOf, start } from '../support/table';

const { appear, attack, checkSetup, createGame, derivePreset, grant, investigate, join, revoke, silence, viewFor } =
  mafia;

const { awaitedPlayers, eventsBetween, mayCloseEarly, notify, removePlayer, say, submitAction, withdrawAction } = mafia;

const role = (id, effects, more = {}) => ({
  id,
  faction: 'town',
  abilities: [idleAbility('do', { effects })],
  ...more,
});
const complaints = (changes, more = {}) =>
  checkSetup({ ...setupOf(derivePreset(classic, changes), 'mafioso', 4), ...more }).errors.map(
    ({ message }) => message,
  );

describe('a deceived role is shown all that the role he believes in would be', () => {
  /** Ann's views, as the true role and as the fool. */
  function views(real, sham, rules, ...night) {
    const fool = role('fool', sham, { traits: [appear({ as: 'real', to: 'self' })] });
    const preset = derivePreset(classic, { roles: [role('real', real), fool, role('thief', [revoke()])] });
    return ['real', 'fool'].map((id) => {
      const dusk = createGame(setupOf(preset, `ann:${id} roleblocker thief mafioso`, 3, rules));
      return viewFor(night.length > 0 ? close(close(dusk, ...night)) : dusk, 'ann');
    });
  }

  test.each([
    ['a gun without bullets, on a peaceful first night', [attack()], [], { peacefulFirstNight: true }],
    ['a check that kills, on a peaceful first night', [investigate()], [attack()], { peacefulFirstNight: true }],
    [
      'no result, when a check that does nothing is blocked',
      [investigate()],
      [],
      { noResult: true },
      'ann do c1',
      'roleblocker block ann',
    ],
    ['the loss of an ability that does nothing', [investigate()], [], {}, 'thief do ann'],
  ])('%s', (_, ...given) => {
    const [real, fool] = views(...given);
    expect(fool).toEqual(real);
  });
});

describe('a closed game', () => {
  const rolesSeenBy = (roles, player) => {
    const setup = setupOf(derivePreset(classic, { roles }), `${player} mafioso`, 3);
    return viewFor(createGame({ ...setup, disclose: 'closed' }), player).ruleset.roles.map(({ id }) => id);
  };

  test('hides a role whose id is also the type of an effect that the viewer has', () => {
    expect(rolesSeenBy([{ id: 'guard', faction: 'town' }], 'bodyguard')).toEqual(['bodyguard']);
  });

  test('does not show the gunsmith whether there is a traitor', () => {
    const [one, other] = ['traitor', 'doctor'].map((third) => {
      const dealt = ['gunsmith', 'mafioso', third, 'citizen'];
      const preset = { ...normal, lineups: undefined, roles: normal.roles.filter(({ id }) => dealt.includes(id)) };
      return viewFor(
        createGame({ ...setupOf(preset, `gunsmith mafioso x:${third}`, 3), disclose: 'closed' }),
        'gunsmith',
      );
    });
    expect(one).toEqual(other);
  });

  const guesser = (argument) => ({ id: 'guesser', faction: 'town', abilities: [idleAbility('guess', { argument })] });

  test('shows the roles among which the viewer must choose', () => {
    expect(rolesSeenBy([guesser({ kind: 'role', options: [{ id: 'cop' }] })], 'guesser')).toEqual(['cop', 'guesser']);
  });

  test('cannot have an ability that names any role, since its refusal would list them', () => {
    const changes = { roles: [guesser({ kind: 'role' })] };
    expect(complaints(changes)).toEqual([]);
    expect(complaints(changes, { disclose: 'closed' })).toEqual([expect.stringContaining('would show them all')]);
  });
});

test.each([
  ['a circle', { id: 'x', faction: 'town', circle: 'cell' }],
  ['a group that is joined', role('x', [join({ group: 'cell' })])],
])('%s whose members learn nothing cannot have a chat, which would list them', (_, member) => {
  const withChat = (talks) => complaints({ roles: [member], groups: [{ id: 'cell', learns: 'nothing', talks }] });
  expect(withChat('night')).toEqual([expect.stringContaining('its chat would list them')]);
  expect(withChat('never')).toEqual([]);
});

test('a trait that is granted in silence cannot change a menu', () => {
  expect(complaints({ roles: [role('x', [grant({ traits: [silence()] })])] })).toEqual([
    expect.stringContaining('who is not told of it'),
  ]);
});

test('the order of two sentences does not show which judge sits first', () => {
  const dusk = createGame(
    setupOf(derivePreset(classic, { roles: [role('judge', [mafia.jail()])] }), 'a:judge b:judge mafioso', 5),
  );
  const [one, other] = [close(dusk, 'a do c1', 'b do c2'), close(dusk, 'a do c2', 'b do c1')];
  expect(viewFor(one, null)).toEqual(viewFor(other, null));
});

test('a group hears nothing of a guest who died on the night he was invited', () => {
  const preset = derivePreset(classic, { roles: [role('host', [join({ group: 'masons' })])] });
  const dusk = createGame(
    setupOf(
      derivePreset(preset, { roles: [{ id: 'member', faction: 'town', circle: 'masons' }] }),
      'host member mafioso',
      4,
    ),
  );
  const [invited, not] = [close(dusk, 'host do c1', 'mafioso shoot c1'), close(dusk, 'mafioso shoot c1')];
  expect(viewFor(invited, 'member')).toEqual(viewFor(not, 'member'));
});

describe('mayCloseEarly', () => {
  const voters = (game) => awaitedPlayers(game).map((id) => `${id} vote`);

  test('is the same in the last words of a seer and of a hunter, until he shoots', () => {
    const [seer, hunter] = ['seer', 'hunter'].map((id) => {
      let game = close(start(langrensha, `x:${id} werewolf witch`, 3), 'werewolf shoot x');
      while (game.stages[0].id !== 'last-shot') game = close(game);
      return game;
    });
    const games = [seer, hunter, act(hunter, 'x kill'), act(hunter, 'x kill c1')];
    expect(games.map((game) => mayCloseEarly(game))).toEqual([false, false, false, true]);
  });

  test('is true once a hunter whose card is shown has passed', () => {
    const shot = close(close(start(werewolf, 'werewolf hunter', 4), 'werewolf shoot hunter'));
    expect(mayCloseEarly(act(shot, 'hunter kill'))).toBe(true);
  });

  test.each([
    ['in secret', [revoke({ abilities: ['vote'] })], {}, false],
    ['by a public ability', [revoke({ abilities: ['vote'] })], { public: true }, true],
    ['by an announced silence', [silence()], {}, true],
  ])('without the vote of a player who lost it %s', (_, effects, more, may) => {
    const thief = { id: 'thief', faction: 'town', abilities: [idleAbility('do', { effects, ...more })] };
    const day = close(start(derivePreset(classic, { roles: [thief] }), 'thief mafioso', 3), 'thief do c1');
    expect(mayCloseEarly(act(day, ...voters(day)))).toBe(may);
  });
});

describe('a neighbourhood', () => {
  const invited = (owner, first) => {
    const players = ['a', 'b'].map((id) => `${id}:${id === owner ? 'neighbouriser' : 'citizen'}`).join(' ');
    const second = close(
      close(start(normal, `${players} mafioso`, 3, { firstPhase: 'night' }), `${owner} invite ${first}`),
    );
    return close(close(second, `${owner} invite c1`));
  };
  const [one, other] = [invited('a', 'b'), invited('b', 'a')];
  const saying = (game, channel) => say(game, { actor: 'c1', text: 'Who asked me here?', channel });

  test('does not show a later guest whose it is', () => {
    expect(viewFor(one, 'c1').channels).toMatchObject([{ id: 'circle:neighbours#1#2#4', members: ['a', 'b', 'c1'] }]);
    expect(viewFor(one, 'c1')).toEqual(viewFor(other, 'c1'));
  });

  test('does not show it by the order in which a guest of two hears of them', () => {
    const [early, late] = [
      'a:neighbouriser m:neighbouriser b:citizen',
      'a:citizen m:neighbouriser b:neighbouriser',
    ].map((players, index) => {
      const [owner, first] = index === 0 ? 'ab' : 'ba';
      const dusk = start(normal, `${players} mafioso`, 3, { firstPhase: 'night' });
      return close(close(close(dusk, `${owner} invite ${first}`)), `${owner} invite c1`, 'm invite c1');
    });
    expect(viewFor(early, 'c1')).toEqual(viewFor(late, 'c1'));
  });

  test.each(['#1', '#2', '#1#2'])('answers to the earlier id %s, whoever owns it', (seats) => {
    for (const game of [one, other]) {
      expect(eventsBetween(game, saying(game, `circle:neighbours${seats}`))).toMatchObject([
        { to: ['a', 'b', 'c1'], event: { channel: { id: 'circle:neighbours#1#2#4' } } },
      ]);
    }
  });

  test.each(['#3', '#1#5', '#99', '#', ''])('does not answer to "%s"', (seats) => {
    expect(refusal(() => saying(one, `circle:neighbours${seats}`))).toMatchObject({ reason: 'channel' });
  });
});

test('the pack takes the white werewolf for a plain wolf', () => {
  const [white, plain] = ['white-werewolf', 'werewolf'].map((id) => start(werewolf, `werewolf x:${id}`, 5));
  expect(viewFor(white, 'werewolf')).toEqual(viewFor(plain, 'werewolf'));
  expect(viewFor(white, 'x').players[1].role).toBe('white-werewolf');
});

test('a hunter joins the chat of the dead only after his shot', () => {
  const dusk = removePlayer(start(werewolf, 'werewolf seer hunter', 4), 'seer');
  const aiming = close(close(dusk, 'werewolf shoot hunter'));
  const hint = (game, actor) => say(game, { actor, text: 'Shoot the first.', channel: 'dead:dead' });
  expect(viewFor(hint(aiming, 'seer'), 'hunter')).toEqual({ ...viewFor(aiming, 'hunter'), channels: [] });
  expect(refusal(() => hint(aiming, 'hunter'))).toMatchObject({ reason: 'channel' });
  const done = close(aiming);
  expect(eventsBetween(done, hint(done, 'hunter'))).toMatchObject([{ to: ['seer', 'hunter'] }]);
});

test('a public ability gives its text only to the player whom it is for', () => {
  const send = idleAbility('send', { effects: [notify()], public: true, argument: { kind: 'text' } });
  const dusk = start(
    derivePreset(classic, { roles: [{ id: 'x', faction: 'town', abilities: [send] }] }),
    'x mafioso',
    3,
  );
  const dawn = close(submitAction(dusk, { actor: 'x', ability: 'send', targets: ['c1'], argument: 'Trust me.' }));
  const readers = [null, 'c1', 'c2'].filter((id) => JSON.stringify(viewFor(dawn, id)).includes('Trust me.'));
  expect(readers).toEqual(['c1']);
  expect(viewFor(dawn, null).events).toContainEqual(expect.objectContaining({ type: 'used', actor: 'x' }));
});

describe('aiwolf', () => {
  const day = close(start(aiwolf, 'a:werewolf b:werewolf', 5));

  test('shows no vote until the ballot closes, and then each that stands', () => {
    const cast = act(day, 'c2 vote c3', 'c1 vote b', 'c2 vote a', 'c3 vote a', 'c4 vote c1');
    const standing = withdrawAction(cast, { actor: 'c4', ability: 'vote' });
    expect(viewFor(standing, 'a')).toEqual(viewFor(day, 'a'));
    expect(viewFor(close(standing), null).events.slice(-6, -2)).toMatchObject([
      { type: 'voted', actor: 'c1', target: 'b' },
      { type: 'voted', actor: 'c2', target: 'a' },
      { type: 'voted', actor: 'c3', target: 'a' },
      { type: 'verdict', jailed: ['a'] },
    ]);
    expect(events(day, close(standing), 'voted')).toHaveLength(3);
  });

  test('shows no wolf the other’s pick', () => {
    const night = close(day);
    expect(viewFor(act(night, 'a shoot c1'), 'b')).toEqual(viewFor(night, 'b'));
  });
});
