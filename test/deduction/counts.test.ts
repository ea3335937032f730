import {
  createGame,
  declareVerdict,
  derivePreset,
  guard,
  victory,
  removePlayer,
  revivePlayer,
  viewFor,
  changeRole,
  type Game,
} from 'mafia-engine';
import { deduce } from 'mafia-engine/deduction';
import { classic, igudin, matrix6, normal, santa, sport, telegram, werewolf } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { act, classicWith, idleAbility, outOf, roleWith, close, setupOf, start, stored } from '../support/table';
import { deduced } from './support';

const hidden = { reveal: 'none' } as const;
const jail = (game: Game, ...players: string[]) => declareVerdict(game, players);
const nine = start(classic, 'm1:mafioso m2:mafioso cop doctor', 5);

describe('cards', () => {
  test.each([
    ['a spectator', null, 1512],
    ['a citizen', 'c1', 840],
    ['a mafioso', 'm1', 42],
  ])('%s starts with so many deals', (_, viewer, deals) => {
    expect(deduced(nine, nine, viewer)).toMatchObject({ deals, exact: true, contradiction: null });
  });

  test('every role and faction has a share, and a certainty is exactly 1', () => {
    const { of } = deduced(nine, nine, 'c1');
    expect(of('c1')).toEqual({
      id: 'c1',
      factionsNow: { town: 1, mafia: 0 },
      roles: { citizen: 1, cop: 0, doctor: 0, mafioso: 0 },
      factions: { town: 1, mafia: 0 },
    });
    expect(of('m1').roles).toEqual({ citizen: 0.5, cop: 0.125, doctor: 0.125, mafioso: 0.25 });
  });

  test('a view that was stored gives the same', () => {
    const view = viewFor(close(nine, 'cop check m1', 'm1 shoot doctor'), 'cop');
    const lineup = { mafioso: 2, cop: 1, doctor: 1, citizen: 5 };
    expect(deduce(stored(view), { lineup })).toEqual(deduce(view, { lineup }));
  });

  test('masons know each other, and that nobody else is one', () => {
    const game = start(classic, 'mafioso a:mason b:mason', 3);
    expect(deduced(game, game, 'a').deals).toBe(4);
  });

  test('the mafia know that a traitor is among the others', () => {
    const game = start(normal, 'mafioso traitor', 5);
    expect(deduced(game, game, 'mafioso').of('traitor').factions.mafia).toBeCloseTo(1 / 6);
  });

  test('an ability that is used openly shows its role', () => {
    const game = start(classic, 'mafioso day-vigilante', 5, { ...hidden, firstPhase: 'day' });
    const shot = act(game, 'day-vigilante gun-down c1');
    expect(deduced(game, shot, null).rolesOf('day-vigilante')).toEqual(['day-vigilante']);
  });

  test('a concealed grave may be anybody’s, and proves that the janitor lives', () => {
    const game = start(classic, 'janitor mafioso cop', 6, { ...hidden, reveal: 'role' });
    const { rolesOf } = deduced(game, close(game, 'janitor clean c1', 'mafioso shoot c1'), null);
    expect(rolesOf('c1')).toEqual(['citizen', 'cop']);
  });
});

describe('results', () => {
  const afterCheck = (players: string, target: string, preset = classic, rules = {}) => {
    const game = start(preset, players, 5, { firstPhase: 'night', ...rules });
    const [{ id: checker }] = game.players;
    return deduced(game, close(game, `${checker} check ${target}`), checker).rolesOf(target);
  };

  test('a cop with a guilty result has 42 deals', () => {
    expect(deduced(nine, close(nine, 'cop check m1'), 'cop').deals).toBe(42);
  });

  test.each([
    ['cop mafioso godfather miller', 'mafioso', ['mafioso', 'miller']],
    ['cop mafioso godfather miller', 'c1', ['citizen', 'godfather']],
    ['role-cop mafioso godfather miller', 'godfather', ['godfather']],
    ['role-cop framer', 'c1', ['citizen']],
    ['cop framer', 'framer', ['citizen', 'framer']],
    ['cop framer', 'c1', ['citizen']],
    ['cop mafioso bus-driver', 'c1', ['bus-driver', 'citizen', 'mafioso']],
  ])('among %s, a check of %s leaves %j', (players, target, roles) => {
    expect(afterCheck(players, target)).toEqual(roles);
  });

  test.each([
    ['cop mafioso godfather', 'mafioso', ['mafioso']],
    ['gunsmith mafioso cop doctor', 'cop', ['cop', 'mafioso']],
    ['role-cop mafioso doctor', 'mafioso', ['citizen', 'mafioso']],
  ])('in the language, among %s, a check of %s leaves %j', (players, target, roles) => {
    expect(afterCheck(players, target, normal)).toEqual(roles);
  });

  test('a don who has not found the sheriff knows that much', () => {
    const game = start(sport, 'don mafioso sheriff', 7);
    let night = game;
    while (night.phase.id !== 'night-2') night = close(night);
    expect(deduced(game, close(night, 'don check c1'), 'don').rolesOf('c1')).toEqual(['citizen']);
  });

  test('a result is trusted again once the framer is known to be out', () => {
    const game = start(classic, 'cop framer mafioso', 5, { firstPhase: 'day' });
    expect(deduced(game, close(jail(game, 'framer'), 'cop check mafioso'), 'cop').deals).toBe(1);
  });

  test('if graves show nothing, a guilty citizen means that the framer was still in play', () => {
    const game = start(classic, 'cop framer mafioso', 5, { ...hidden, firstPhase: 'day' });
    const checked = close(jail(game, 'c1'), 'cop check mafioso');
    const suppose = [{ player: 'c1', role: 'framer' }];
    expect(deduced(game, checked, 'cop').deals).toBe(7 * 6 - 5);
    expect(deduced(game, checked, 'cop', { suppose }).rolesOf('mafioso')).toEqual(['mafioso']);
  });

  test('one who was seen to visit has a role that can', () => {
    const game = start(classic, 'watcher mafioso doctor', 4);
    const { rolesOf } = deduced(game, close(game, 'watcher watch c1', 'doctor heal c1'), 'watcher');
    expect(rolesOf('doctor')).toEqual(['doctor', 'mafioso']);
  });
});

describe('deaths and the summary', () => {
  test.each([
    ['mafioso bulletproof', ['citizen']],
    ['mafioso:strongman bulletproof', ['bulletproof', 'citizen']],
    ['mafioso m2:mafioso vigilante', ['citizen', 'mafioso', 'vigilante']],
  ])('among %s, the night’s victim may be %j', (players, roles) => {
    const game = start(classic, players, 6, hidden);
    expect(deduced(game, close(game, 'mafioso shoot c1'), null).rolesOf('c1')).toEqual(roles);
  });

  test('a role that has acted was in play, and one that has not killed nobody', () => {
    const game = start(classic, 'mafioso m2:mafioso vigilante doctor', 6, {
      ...hidden,
      summary: 'roles',
      firstPhase: 'day',
    });
    const { rolesOf } = deduced(game, close(jail(game, 'c1'), 'mafioso shoot c2', 'doctor heal c3'), null);
    expect(rolesOf('c1')).toEqual(['citizen', 'mafioso', 'vigilante']);
    expect(rolesOf('c2')).toEqual(['citizen', 'doctor', 'vigilante']);
  });

  test('while the game goes on, the mafia are neither gone nor half of the living', () => {
    const game = start(classic, 'm1:mafioso m2:mafioso', 4, { ...hidden, firstPhase: 'day' });
    // Of the two who are out, exactly one was a mafioso.
    expect(deduced(game, jail(game, 'm1', 'c1'), null).deals).toBe(2 * 4);
  });

  test('a preset may keep the game going with nobody left', () => {
    const effects = [victory({ faction: 'town', if: {} }), victory({ faction: 'town', if: { not: {} }, only: true })];
    const game = start(derivePreset(classic, { effects }), 'mafioso', 2, { ...hidden, firstPhase: 'day' });
    const empty = jail(game, 'mafioso', 'c1', 'c2');
    expect([empty.outcome, deduced(game, empty, null).deals]).toEqual([null, 3]);
  });

  test('a guard who was posted by day may die at night', () => {
    const sentry = roleWith('sentry', idleAbility('post', { stage: 'day', effects: [guard()] }));
    const game = start(classicWith({ ...sentry, faction: 'mafia' }), 'mafioso sentry', 5, {
      ...hidden,
      firstPhase: 'day',
    });
    const morning = close(close(game, 'sentry post c1'), 'mafioso shoot c1');
    expect(outOf(morning)).toEqual({ sentry: 'dead' });
    expect(deduced(game, morning, null).rolesOf('sentry')).toEqual(['citizen', 'sentry']);
  });

  test('one who has come back counts as in play', () => {
    const game = start(classic, 'mafioso', 5, hidden);
    expect(deduced(game, revivePlayer(removePlayer(game, 'c1'), 'c1'), null).rolesOf('c2')).toContain('mafioso');
  });
});

describe('changes of role and side', () => {
  test('an heir’s grave shows the role that he took, which he cannot while its holder lives', () => {
    const game = start(santa, 'santa clone rudolph', 7, { firstPhase: 'day' });
    const first = jail(game, 'santa');
    expect(deduced(game, first, null).rolesOf('santa')).toEqual(['santa']);
    expect(deduced(game, jail(close(first), 'clone'), null).rolesOf('clone')).toEqual(['clone']);
  });

  test('an heir who takes over knows that the holder is out', () => {
    const game = start(santa, 'baddie commissar sergeant', 5, { ...hidden, firstPhase: 'day' });
    expect(deduced(game, jail(game, 'commissar'), 'sergeant').rolesOf('commissar')).toEqual(['commissar']);
  });

  test('a turncoat turns only when the mafia are gone', () => {
    const game = start(igudin, 'm1:mafioso m2:mafioso turncoat', 5);
    expect(deduced(game, jail(game, 'm1'), null).rolesOf('m1')).toEqual(['mafioso']);
  });

  test('a wolf’s grave may be that of one who was dealt a role that turns', () => {
    const game = start(werewolf, 'w1:werewolf w2:werewolf wolf-hound seer', 5, { firstPhase: 'day' });
    expect(deduced(game, jail(game, 'w1'), null).rolesOf('w1')).toEqual(['werewolf', 'wolf-hound']);
  });

  test('a recruit learns who was dealt the leader, and keeps his own deal', () => {
    const game = start(classic, 'cult-leader cop', 5);
    const { rolesOf } = deduced(game, close(game, 'cult-leader recruit c1'), 'c1');
    expect([rolesOf('c1'), rolesOf('cult-leader')]).toEqual([['citizen'], ['cult-leader']]);
  });

  test('a lawyer is a stranger to the mafia, and does not count towards their win', () => {
    const game = start(telegram, 'don lawyer', 3, { ...hidden, firstPhase: 'day' });
    expect(deduced(game, jail(game, 'c1'), 'don').rolesOf('c1')).toEqual(['citizen', 'lawyer']);
  });

  test.each(['m1', 'c1'])('a change by the host that %s is told of leaves him what he knew before', (viewer) => {
    const changed = changeRole(nine, 'c1', 'mafioso');
    const { players, ignored } = deduced(nine, changed, viewer);
    expect(players.map(({ roles }) => roles)).toEqual(deduced(nine, nine, viewer).players.map(({ roles }) => roles));
    expect(players.find(({ id }) => id === 'c1').factionsNow.mafia).toBe(1);
    expect(ignored).toBeGreaterThan(0);
  });

  test('a secret change that comes to light leaves no deal, and blames no supposition', () => {
    const changed = removePlayer(changeRole(nine, 'c1', 'cop'), 'c1');
    const { deals, contradiction } = deduced(nine, changed, 'cop', { suppose: [{ player: 'c2', role: 'citizen' }] });
    expect([deals, contradiction]).toEqual([0, []]);
  });
});

describe('lineups', () => {
  const draw = {
    picks: [{ of: [{ weight: 3, roles: { cop: 1 } }, { roles: { cop: 1, doctor: 1 } }] }],
    base: { mafioso: 1 },
    filler: 'citizen',
  };
  const semiOpen = createGame({ ...setupOf(classic, 'mafioso cop', 3), draw, disclose: 'possible' });

  test('a semi-open set-up weighs each lineup by its chance and by how well it fits', () => {
    const { deals, lineups, players } = deduce(viewFor(semiOpen, 'c1'));
    // He is a citizen in 3 of 5 deals of the first, and 2 of 5 of the second.
    const chances = Object.fromEntries(lineups.map(({ lineup, chance }) => [lineup.doctor ?? 0, chance]));
    expect(chances).toEqual({ 0: expect.closeTo(9 / 11), 1: expect.closeTo(2 / 11) });
    expect(deals).toBe(12 + 24);
    expect(players[0].roles.doctor).toBeCloseTo(2 / 11 / 4);
  });

  test('it counts as its lineups would, one by one', () => {
    const players = [...'abcdefghi'];
    const game = close(close(createGame({ preset: matrix6, players, seed: 'semi', disclose: 'possible' })));
    for (const viewer of players) {
      const view = viewFor(jail(game, 'i'), viewer);
      const each = view.lineups.map(({ lineup }) => deduce(view, { lineup }).deals);
      expect(deduce(view).deals).toBe(each.reduce((sum, deals) => sum + deals));
      expect(deduce(view).lineups).toHaveLength(each.filter(Boolean).length);
    }
  });

  test('a closed game needs its preset', () => {
    const closed = createGame({ ...setupOf(classic, 'mafioso cop', 3), disclose: 'closed' });
    expect(() => deduced(closed, closed, 'c1')).toThrow('If the game is closed, pass its `preset` too.');
    expect(deduced(closed, closed, 'c1', { preset: classic }).deals).toBe(12);
  });
});
