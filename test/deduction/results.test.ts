import { declareVerdict, derivePreset, removePlayer, viewFor } from 'mafia-engine';
import { deduce } from 'mafia-engine/deduction';
import { classic, werewolf } from 'mafia-engine/presets';
import { werewolf as village } from 'mafia-engine/roles';
import { describe, expect, test } from 'vitest';
import { active } from '../language/support';
import { close, start } from '../support/table';
import { search } from './search';
import { deduced } from './support';

const villagers = (ids: string) => [...ids].map((id) => `${id}:villager`).join(' ');
const night = (game, ...lines: string[]) => close(close(game, ...lines));

describe('the fox', () => {
  const first = start(werewolf, `fox ${villagers('abcd')} w1:werewolf w2:werewolf ${villagers('e')}`);
  const wolves = (game) => deduced(first, game, 'fox').players.map(({ factions }) => factions.wolves);

  test('who smells nothing clears all three', () => {
    expect(wolves(night(first, 'fox sniff b'))).toEqual([0, 0, 0, 0, 0.5, 0.5, 0.5, 0.5]);
  });

  test('who smells a wolf suspects all three: 15 of the 21 pairs have one of them', () => {
    expect(wolves(night(first, 'fox sniff d')).map((share) => Math.round(share * 15))).toEqual([
      0, 3, 3, 6, 6, 6, 3, 3,
    ]);
  });

  test('passes over those who are out, but not over that night’s victim', () => {
    const game = night(removePlayer(first, 'b'), 'fox sniff c', 'w1 shoot d');
    expect(wolves(game).slice(0, 5)).toEqual([0, 0, 0, 0, 0]);
    expect(wolves(game)[5]).toBeCloseTo(2 / 3);
  });
});

describe('the bear', () => {
  const wolves = (first, game, viewer) => deduced(first, game, viewer).players.map(({ factions }) => factions.wolves);

  test('clears his tamer’s neighbours by silence, and then growls at the one whom a death brings near', () => {
    const first = start(werewolf, `bear-tamer ${villagers('a')} werewolf ${villagers('bcd')}`);
    expect(wolves(first, night(first), 'bear-tamer').map((share) => share * 3)).toEqual([0, 0, 1, 1, 1, 0]);
    expect(wolves(first, night(first, 'werewolf shoot a'), 'bear-tamer')).toEqual([0, 0, 0.5, 0, 0, 0.5]);
  });

  test('leaves everybody just the deals that a search finds', () => {
    const preset = derivePreset(classic, { roles: [village.bearTamer, { id: 'wolf', faction: 'wolves' }] });
    const found = search(preset, 'bear-tamer wolf citizen citizen citizen'.split(' '), {}, 1);
    for (const { view, deals } of found) expect(deduce(view).deals, JSON.stringify(view.events)).toBe(deals.length);
    expect(found.some(({ view }) => view.events.some(({ type }) => type === 'notice'))).toBe(true);
  });
});

const hostile = { side: 'hostile' };

test.each([
  { what: 'count', of: 'neighbours', if: hostile },
  { what: 'factions', of: 'neighbours' },
  { what: 'roles', of: 'neighbours' },
  { what: 'players', of: 'neighbours', if: { not: hostile } },
  { what: 'players', of: { where: hostile, pick: 'next' } },
  { what: 'roles', of: { where: { not: { role: 'seer' } }, pick: 'first', count: 2 } },
  { if: { ally: true } },
  { what: 'count', of: { among: 'neighbours', of: 'actor' }, if: hostile },
  { if: { and: [hostile, { who: 'neighbours', ...hostile }] } },
  { of: 'everybody', if: { ...hostile, and: [{ who: 'neighbours', ...hostile }] } },
  {
    if: {
      count: { of: { among: 'neighbours', where: hostile }, atLeast: { among: 'target', where: { side: 'town' } } },
    },
  },
  { if: { or: [{ seems: hostile }, { who: 'neighbours', role: 'miller' }] } },
])('the answer to %j leaves just the deals that a search finds', (question) => {
  const roles = [active('seer', [{ type: 'learn', ...question }]), { id: 'spy', faction: 'mafia' }];
  const found = search(derivePreset(classic, { roles }), 'seer spy spy miller citizen'.split(' '), {}, 1);
  for (const { view, deals } of found) expect(deduce(view).deals, JSON.stringify(view.events)).toBe(deals.length);
  expect(
    new Set(found.filter(({ view }) => view.players[0].role === 'seer').map(({ deals }) => deals.length)).size,
  ).toBeGreaterThan(1);
});

test.each([
  { of: 'targets', if: hostile },
  { what: 'count', of: 'targets', if: hostile },
  { if: { who: 'targets', ...hostile } },
])('the answer to %j about two players is of those two', (question) => {
  const seer = active('seer', [{ type: 'learn', ...question }], { targets: { count: 2 } });
  const first = start(derivePreset(classic, { roles: [seer] }), 'seer mafioso', 3);
  const mafia = (targets) =>
    deduced(first, close(first, `seer use ${targets}`), 'seer').players.map(({ factions }) => factions.mafia);
  expect(mafia('c1 c2')).toEqual([0, 0.5, 0, 0, 0.5]);
  expect(mafia('mafioso c1')).toEqual([0, 0.5, 0.5, 0, 0]);
});

test('a count is trusted once the framer who could have fooled it is out', () => {
  const seer = active('seer', [{ type: 'learn', what: 'count', of: 'neighbours', if: { seems: hostile } }]);
  const first = start(derivePreset(classic, { roles: [seer] }), 'seer a:citizen b:citizen mafioso framer', 3, {
    firstPhase: 'day',
  });
  const suspects = (game) => {
    const { players } = deduced(first, close(close(game), 'seer use b'), 'seer');
    return players.filter(({ roles }) => roles.mafioso > 0).map(({ id }) => id);
  };
  expect(suspects(first)).toHaveLength(7);
  expect(suspects(removePlayer(first, 'framer'))).toEqual(['a', 'mafioso']);
});

describe('a player’s side now', () => {
  const first = start(werewolf, `wild-child werewolf ${villagers('abcde')}`);
  const turned = declareVerdict(night(first, 'wild-child admire a'), ['a']);

  test('is certain to a wild child who has turned, and to his pack', () => {
    for (const viewer of ['wild-child', 'werewolf']) {
      const { of } = deduced(first, turned, viewer);
      expect(of('wild-child')).toMatchObject({ factions: { town: 1, wolves: 0 }, factionsNow: { town: 0, wolves: 1 } });
      expect(of('b').factionsNow).toEqual({ town: 1, wolves: 0 });
    }
  });

  test('is in doubt to the others, but not that of one who cannot change', () => {
    const { of } = deduced(first, turned, 'b');
    expect(of('c').factionsNow.wolves).toBeGreaterThan(of('c').factions.wolves);
    expect([of('a').factionsNow.town, of('b').factionsNow.town]).toEqual([1, 1]);
  });

  test('is the one dealt where nobody can change', () => {
    const game = close(start(classic, 'cop mafioso', 3), 'cop check c1');
    for (const { factions, factionsNow } of deduce(viewFor(game, 'cop'), { lineup: { cop: 1, mafioso: 1, citizen: 3 } })
      .players)
      expect(factionsNow).toEqual(factions);
  });
});
