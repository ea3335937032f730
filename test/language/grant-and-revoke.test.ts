import { legalActions } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { expect, test } from 'vitest';
import { close, start } from '../support/table';
import {
  ability,
  active,
  day,
  dead,
  jailed,
  night,
  OPENLY,
  passive,
  presetWith,
  provided,
  role,
  rule,
  to,
  when,
} from './support';

const attack = { type: 'attack' };
const eliminate = { type: 'eliminate' };

rule(
  'grant an ability: the gunsmith’s gun fires once by day, and a second gift reloads it',
  { roles: [active('x', [{ type: 'grant', abilities: [ability('fire', [attack], { ...OPENLY, uses: 1 })] }])] },
  'x cop mafioso',
  night('x use c1', { events: { granted: [{ to: ['c1'], player: 'c1', abilities: ['fire'] }] } }),
  day('c1 fire c2', dead('c2')),
  night(),
  day('', { refused: { 'c1 fire c3': 'ABILITY_UNAVAILABLE spent' } }),
  night('x use c1'),
  day('c1 fire c3', dead('c3')),
);

rule(
  'grant a trait: the blacksmith’s vest stops one shot, on any later night',
  { roles: [active('x', [{ type: 'grant', traits: [{ type: 'protect', times: 1 }] }])] },
  'x mafioso',
  night('x use c1', { events: { granted: [] } }),
  day(),
  night('mafioso shoot c1'),
  day(),
  night('mafioso shoot c1', dead('c1')),
);

rule(
  'grant a trait: a vest for two shots outlasts the night of the first',
  { roles: [active('x', [{ type: 'grant', traits: [{ type: 'protect', times: 2 }] }])] },
  'x mafioso',
  night('x use c1'),
  day(),
  night('mafioso shoot c1'),
  day(),
  night('mafioso shoot c1'),
  day(),
  night('mafioso shoot c1', dead('c1')),
);

rule(
  'revoke: the jailor who executes a townsperson may only block from then on',
  {
    roles: [
      role('x', {
        abilities: [
          ability('detain', [{ type: 'block' }]),
          ability('execute', [
            eliminate,
            provided({ ally: true }, to('actor', { type: 'revoke', abilities: ['execute'] })),
          ]),
        ],
      }),
    ],
  },
  'x mafioso',
  night('x execute c1', { ...dead('c1'), events: { revoked: [{ to: ['x'], player: 'x', abilities: ['execute'] }] } }),
  day(),
  night('x detain mafioso, mafioso shoot c2', { refused: { 'x execute c2': 'ABILITY_UNAVAILABLE taken-away' } }),
);

rule(
  'grant a trait: vests add up, on top of his own armour, and each stops a single shot',
  {
    roles: [
      active('x', [{ type: 'grant', traits: [{ type: 'protect', times: 1 }] }]),
      passive('tough', [{ type: 'protect', times: 1 }]),
    ],
  },
  'x tough vigilante mafioso',
  night('x use tough, mafioso shoot tough'),
  day(),
  night('x use tough'),
  day(),
  night('mafioso shoot tough, vigilante kill tough'),
  day(),
  night('mafioso shoot tough', dead('tough')),
);

rule(
  'grant a trait: a spent vest stops no second shot that night, and takes no other gift with it',
  {
    roles: [
      active('x', [
        {
          type: 'grant',
          traits: [
            { type: 'protect', times: 1 },
            { type: 'weight', votes: 2 },
          ],
        },
      ]),
    ],
  },
  'x vigilante mafioso',
  night('x use c1, mafioso shoot c1'),
  day('c1 vote c4, c2 vote c3', jailed('c4')),
  night('x use c2, mafioso shoot c2, vigilante kill c2', dead('c2')),
);

rule(
  'grant a rule: a second charm works after the first is spent',
  { roles: [active('x', [{ type: 'grant', traits: [when('attacked', [{ type: 'protect' }], { times: 1 })] }])] },
  'x mafioso',
  night('x use c1, mafioso shoot c1'),
  day(),
  night('x use c1, mafioso shoot c1'),
  day(),
  night('mafioso shoot c1', dead('c1')),
);

rule(
  'revoke: by default the target keeps his traits, his ballots and the abilities that do nothing',
  {
    roles: [
      active('x', [{ type: 'revoke' }]),
      role('y', {
        traits: [{ type: 'protect' }],
        abilities: [
          ability('wave', []),
          ability('elect', [{ type: 'ballot' }, { type: 'tag', id: 'named' }]),
          ability('kill', [{ type: 'attack' }]),
        ],
      }),
    ],
  },
  'x y mafioso',
  night('x use y'),
  day('y vote c1', jailed('c1')),
  night('y wave c2, y elect c2, mafioso shoot y', { refused: { 'y kill c2': 'ABILITY_UNAVAILABLE taken-away' } }),
);

rule(
  'grant: a second gift renews that ability and no other',
  {
    roles: [
      active('x', [{ type: 'grant', abilities: [ability('gift', [], { uses: 1 })] }]),
      active('y', [], { uses: 1 }),
    ],
  },
  'x y mafioso',
  night('x use y, y use c1'),
  day(),
  night('y gift c1'),
  day(),
  night('x use y', { refused: { 'y gift c1': 'ABILITY_UNAVAILABLE spent' } }),
  day(),
  night('y gift c1', { refused: { 'y use c1': 'ABILITY_UNAVAILABLE spent' } }),
);

test('grant: an ability that is given twice is on the menu once', () => {
  const giver = active('x', [{ type: 'grant', abilities: [ability('gift', [])] }]);
  const night = close(close(start(presetWith({ roles: [giver] }), 'a:x b:x mafioso', 2), 'a use c1', 'b use c1'));
  expect(legalActions(night, 'c1').map(({ ability }) => ability)).toEqual(['gift']);
});

rule(
  'a player who bears a mark has his new role’s traits, and not his old one’s',
  {
    roles: [
      passive('tough', [{ type: 'protect' }]),
      active('x', [
        { type: 'tag', id: 'old' },
        { type: 'become', role: 'citizen' },
      ]),
    ],
  },
  'x tough mafioso',
  night('x use tough'),
  day(),
  night('mafioso shoot tough', dead('tough')),
);

rule(
  'a change of side is no new deal of the role',
  { roles: [passive('y', [when('dealt', [{ type: 'unmask' }])]), active('x', [{ type: 'become', faction: 'cult' }])] },
  'x y mafioso',
  night('x use y', { factions: { y: 'cult' }, events: { revealed: [] } }),
);

test('a card tells the giver of a rule from its bearer', () => {
  const lifeline = when('attacked', [{ type: 'protect' }, to('actor', { type: 'eliminate' })]);
  const game = start(presetWith({ roles: [active('x', [{ type: 'grant', traits: [lifeline] }])] }), 'x mafioso', 4);
  expect(createNarrator().roleCard(game, 'x')).toMatch(/attack on the target gets through \(for good\).*You die/s);
  expect(close(game, 'x use c1', 'mafioso shoot c1').players[0].status).toBe('dead');
});
