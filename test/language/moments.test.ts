import { expect, test } from 'vitest';
import { close, events, refusal, start } from '../support/table';
import { active, day, dead, jailed, night, passive, presetWith, provided, role, rule, to, when } from './support';

const attack = { type: 'attack' };
const eliminate = { type: 'eliminate' };

test('dealt: the washerwoman starts with the name of a doctor', () => {
  const sees = { type: 'learn', what: 'players', of: { where: { role: 'doctor' }, pick: 'random' } };
  const game = start(presetWith({ roles: [passive('x', [when('dealt', [sees])])] }), 'x doctor mafioso', 2);
  expect(events(null, game, 'learned').map(({ players }) => players)).toEqual([['doctor']]);
});

rule(
  'dusk: the empath counts her hostile neighbours as the night begins, before anybody dies',
  {
    roles: [
      passive('x', [when('dusk', [{ type: 'learn', what: 'count', of: 'neighbours', if: { side: 'hostile' } }])]),
    ],
  },
  'a:mafioso x b:mafioso vigilante',
  night('vigilante kill a', { ...dead('a'), learned: { x: 2 } }),
  day(),
  night('', { learned: { x: 1 } }),
);

rule(
  'visited: the granny shoots each visitor but a doctor',
  { roles: [passive('x', [when('visited', [to('other', attack)], { by: { not: { role: 'doctor' } } })])] },
  'x cop doctor mafioso',
  night('cop check x, doctor heal x', { ...dead('cop'), checks: { cop: 'town' } }),
);

rule(
  'attacked: the cursed joins the mafia who shoot him, and dies by any other hand',
  {
    roles: [
      passive('cursed', [
        when('attacked', [{ type: 'protect' }, { type: 'become', role: 'mafioso' }], { by: { faction: 'mafia' } }),
      ]),
    ],
  },
  'a:cursed b:cursed mafioso vigilante doctor',
  night('mafioso shoot a, doctor heal a, vigilante kill b', { ...dead('b'), roles: { a: 'cursed' } }),
  day(),
  night('mafioso shoot a', { roles: { a: 'mafioso' }, factions: { a: 'mafia' } }),
);

rule(
  'attacked, so many times: the cat has two spare lives',
  { roles: [passive('x', [when('attacked', [{ type: 'protect' }], { times: 2 })])] },
  'x mafioso vigilante',
  night('mafioso shoot x, vigilante kill x'),
  day(),
  night('mafioso shoot x', dead('x')),
);

rule(
  'saved: the crusader’s ward is healed, and his attacker is struck',
  { roles: [active('x', [{ type: 'protect' }, when('saved', [to('other', attack)])])] },
  'x vigilante mafioso',
  night('x use c1, vigilante kill c1, mafioso shoot c2', dead('vigilante', 'c2')),
  day(),
  night('mafioso shoot c1', dead('c1')),
);

rule(
  'dawn: the tough guy dies a night after the shot',
  {
    roles: [
      passive('x', [
        when('dawn', [eliminate], { if: { tag: 'wounded', not: { tag: 'fresh' } } }),
        when('attacked', [
          { type: 'protect' },
          { type: 'tag', id: 'wounded' },
          { type: 'tag', id: 'fresh', lasts: 'night' },
        ]),
      ]),
    ],
  },
  'x mafioso',
  night('mafioso shoot x'),
  day(),
  night('', dead('x')),
);

rule(
  'stage: the innocent child is shown as day 2 opens',
  { roles: [passive('x', [when('stage', [{ type: 'unmask' }], { stage: 'day', if: { round: { from: 2, to: 2 } } })])] },
  'x mafioso',
  night('', { events: { revealed: [] } }),
  day('', { events: { revealed: [] } }),
  night('', { events: { revealed: [{ player: 'x', role: 'x', faction: 'town' }] } }),
);

rule(
  'tied: a tie jails the whipping boy',
  { roles: [passive('x', [when('tied', [{ type: 'jail' }])])] },
  'x mafioso',
  night(),
  day('c1 vote c2', jailed('c2')),
  night(),
  day('c1 vote c3, c3 vote c1', { ...jailed('x'), verdict: 'decreed' }),
);

rule(
  'jailed: the jester haunts the first of his voters',
  { roles: [passive('x', [when('jailed', [to({ among: 'voters', pick: 'first' }, { type: 'poison' })])], 'neutral')] },
  'x mafioso',
  night(),
  day('c1 vote c4, c3 vote x, c2 vote x', jailed('x')),
  night('', dead('c2')),
);

rule(
  'left: the bomb takes his killer along, and nobody when he is jailed',
  { roles: [passive('bomb', [when('left', [to('attackers', eliminate)])])] },
  'a:bomb b:bomb vigilante mafioso',
  night('vigilante kill a', dead('a', 'vigilante')),
  day('c1 vote b', jailed('b')),
);

rule(
  'left: the diseased costs the mafia their next night',
  {
    roles: [
      passive('x', [
        when('left', [to({ where: { faction: 'mafia' } }, { type: 'revoke', lasts: 'next-night' })], {
          if: { kind: 'team' },
        }),
      ]),
    ],
  },
  'x mafioso',
  night('mafioso shoot x', { ...dead('x'), events: { revoked: [{ to: ['mafioso'], player: 'mafioso', phases: 3 }] } }),
  day(),
  night('', { refused: { 'mafioso shoot c1': 'ABILITY_UNAVAILABLE taken-away' } }),
  day(),
  night('mafioso shoot c1', dead('c1')),
);

rule(
  'other-left: the scarlet woman takes the godfather’s place while five are in play',
  {
    roles: [
      role('x', {
        faction: 'mafia',
        traits: [
          when('other-left', [{ type: 'become', roleOf: 'other' }], {
            by: { role: 'godfather' },
            if: { count: { of: 'everybody', atLeast: 5 } },
          }),
        ],
      }),
    ],
  },
  'x godfather',
  night('', { roles: { x: 'x' } }),
  day('c1 vote godfather', { ...jailed('godfather'), roles: { x: 'godfather' } }),
);

rule(
  'a trait under a condition: the tea lady is safe only between townspeople',
  { roles: [passive('lady', [provided({ not: { who: 'neighbours', side: 'hostile' } }, { type: 'protect' })])] },
  'a:lady vigilante b:lady mafioso',
  night('mafioso shoot a, vigilante kill b', dead('b')),
);

test('rules that feed each other for ever get a coded error', () => {
  const mirror = passive('mirror', [when('attacked', [{ type: 'protect' }, to('other', attack)])]);
  const duellist = { ...mirror, id: 'x', abilities: active('x', [attack]).abilities };
  const game = start(presetWith({ roles: [mirror, duellist] }), 'x mirror mafioso', 2);
  expect(refusal(() => close(game, 'x use mirror')).code).toBe('EFFECT_RUNAWAY');
});

test.each([
  ['before', (thanks, dodge) => [thanks, dodge]],
  ['after', (thanks, dodge) => [dodge, thanks]],
])('saved: it fires when it is written %s the trait that saves', (_, ordered) => {
  const traits = ordered(when('saved', [to('other', eliminate)]), when('attacked', [{ type: 'protect' }]));
  const dusk = start(presetWith({ roles: [passive('x', traits)] }), 'x vigilante mafioso', 3);
  expect(events(dusk, close(dusk, 'vigilante kill x'), 'eliminated')).toMatchObject([{ player: 'vigilante' }]);
});

test.each(['night', 'day'])('stage: a %s that gives way to another stage as it opens is then held', (stage) => {
  const usher = passive('x', [when('stage', [{ type: 'hold', stage: 'extra' }], { stage })]);
  let game = start(presetWith({ roles: [usher], stages: [{ id: 'extra' }] }), 'x mafioso', 3);
  const held = Array.from({ length: 6 }, () => {
    const [{ id }] = game.stages;
    game = close(game);
    return id;
  });
  const round = ['night', 'day'].flatMap((id) => (id === stage ? ['extra', id] : id));
  expect(held).toEqual([...round, ...round]);
});
