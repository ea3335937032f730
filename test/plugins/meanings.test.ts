// What the built-in effects tell bots and deduction of themselves, in the terms of the plugins page.
import * as effects from 'mafia-engine';
import { describe, expect, test } from 'vitest';
import { active, presetWith } from '../language/support';
import { close, events, start } from '../support/table';

const { attack, ballot, goal, grant, investigate, learn, love, observe, protect } = effects;
const { provided, to, unmask, weight, when } = effects;

const isCop = { role: 'cop' };

describe('what an effect is for', () => {
  test.each([
    [ballot(), 'accuse'],
    [ballot({ honours: true }), 'help'],
    [learn(), 'investigate'],
    [learn({ of: 'visitors' }), 'watch'],
    [learn({ of: 'visitors', tell: 'target' }), 'help'],
    [observe({ what: 'visited' }), 'investigate'],
    [observe({ what: 'visitors' }), 'watch'],
    [to('neighbours', [attack()]), 'kill'],
    [to('actor', [attack()]), 'other'],
    [when('visited', [attack()]), 'kill'],
    [when('visited', { purpose: 'protect' }, [attack()]), 'protect'],
    [grant({ abilities: [{ id: 'peek', priority: 0, targets: {}, effects: [unmask()] }] }), 'help'],
    [grant({ traits: [protect()] }), 'protect'],
    [grant({ traits: [weight({ votes: 2 })] }), 'help'],
    [grant({ traits: [weight({ votes: 0 })] }), 'harm'],
    [grant({ traits: [weight({ against: 1 })] }), 'harm'],
    [grant({ traits: [weight({ needed: 1 })] }), 'help'],
    [grant({ traits: [weight({ needed: -1 })] }), 'harm'],
    [provided(isCop, []), 'other'],
  ])('one who uses %j is seen to %s', (spec, purpose) => {
    const preset = presetWith({ roles: [active('x', [spec]), active('spy', [learn({ what: 'deeds' })])] });
    const dusk = start(preset, 'x spy mafioso', 3);
    const results = events(dusk, close(dusk, 'x use c1', 'spy use x'), 'learned');
    expect(results.find(({ what }) => what === 'deeds').deeds).toEqual([purpose]);
  });
});

describe('what an event teaches', () => {
  const taught = (effect, event) => effect.definition.teaches(event);
  const seen = (type, player, target, alone) => ({ type, player, target, alone });

  test('a check shows how its target seems, and which role he lacks only if it was sought in vain', () => {
    const check = { target: 'ann', faction: 'town', sought: 'cop' };
    const seems = { type: 'seems', player: 'ann', faction: 'town' };
    expect(taught(investigate, check)).toEqual([{ ...seems, unlike: 'cop' }]);
    expect(taught(investigate, { ...check, role: 'cop' })).toEqual([{ ...seems, role: 'cop' }]);
  });

  test.each([
    ['visited', ['bob'], [seen('visited', 'ann', 'bob', true)]],
    ['visitors', ['bob'], [seen('visited', 'bob', 'ann', true)]],
    ['killers', ['bob', 'cat'], [seen('killed', 'bob', 'ann', false), seen('killed', 'cat', 'ann', false)]],
  ])('an observer of the %s learns who went to whom', (what, players, lessons) => {
    expect(taught(observe, { target: 'ann', what, players })).toEqual(lessons);
  });

  test.each([
    [{ about: 'lover', other: 'ann' }, [{ type: 'friend', player: 'ann' }], []],
    [{ about: 'quarry', other: 'ann' }, [], [{ type: 'quarry', player: 'ann' }]],
    [{ about: 'victim', other: 'ann' }, [], []],
  ])('of the effects that share the event %j, each reads only its own', (event, ofLove, ofGoal) => {
    expect([taught(love, event), taught(goal, event)]).toEqual([ofLove, ofGoal]);
  });

  const meets = (condition, holds) => [{ type: 'meets', player: 'ann', condition, holds }];

  const counts = (of, and, more = {}) => [
    { type: 'counts', player: 'ann', as: 'target', of, condition: { and }, atLeast: 1, ...more },
  ];

  test.each([
    ['whether', { if: isCop }, { count: 1 }, meets(isCop, true)],
    ['whether', { of: 'actor', if: isCop }, { count: 0 }, meets(isCop, false)],
    ['whether', { of: 'other', if: isCop }, { count: 1 }, meets(isCop, true)],
    ['whether', { of: 'neighbours', if: isCop }, { count: 1 }, counts('neighbours', [isCop])],
    ['whether', { if: isCop }, { count: 1, about: undefined }, counts('target', [isCop], { player: undefined })],
    ['whether', {}, { count: 1 }, []],
    ['count', { if: isCop }, { count: 1 }, meets(isCop, true)],
    ['roles', {}, { roles: ['cop'] }, meets({ like: 'cop' }, true)],
    ['guises', {}, { roles: ['cop'] }, [{ type: 'seems', player: 'ann', role: 'cop' }]],
    ['factions', {}, { factions: ['mafia'] }, [{ type: 'seems', player: 'ann', faction: 'mafia' }]],
    ['factions', { if: isCop }, { count: 0, factions: [] }, meets(isCop, false)],
    ['count', { of: 'visitors' }, { count: 1 }, counts('visitors', [], { atMost: 1 })],
    [
      'players',
      { of: 'visitors', if: isCop },
      { count: 1, players: ['bob'] },
      counts('visitors', [isCop], { atMost: 1, players: ['bob'] }),
    ],
    ['players', { of: 'visitors' }, { count: 1, players: ['bob'] }, [seen('visited', 'bob', 'ann', true)]],
    [
      'players',
      { of: 'visitors' },
      { count: 2, players: ['bob', 'cat'] },
      ['bob', 'cat'].map((id) => seen('visited', id, 'ann', false)),
    ],
  ])('the answer to `%s` of %j: %j', (what, asked, answer, lessons) => {
    expect(taught(learn, { what, asked, about: 'ann', ...answer })).toEqual(lessons);
  });
});
