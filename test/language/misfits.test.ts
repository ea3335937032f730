import { expect, test } from 'vitest';
import { ability, active, later, passive, problemsOf, provided, role, to, when } from './support';

const inAbility = (effect, more = {}) => ({ roles: [active('x', [effect], more)] });
const asTrait = (effect) => ({ roles: [passive('x', [effect])] });
const asMark = (effect) => inAbility({ type: 'grant', traits: [effect] });

const block = { type: 'block' };
const unmask = { type: 'unmask' };
const protect = { type: 'protect' };
const disguise = { type: 'appear', as: 'cop' };
const seemsHostile = { seems: { side: 'hostile' } };
const byDay = (more = {}) => ability('wave', [], { stage: 'day', ...more });
const text = { en: 'Hello.' };
const TOO_EARLY = 'It asks about attacks before they have landed. Put it inside `later`.';
const CIRCULAR = 'It decides which actions go through, so it cannot ask about those that did.';
const NO_ELSE = 'Here it can have no `else`. Write that as a second condition.';
const OWN_TRAIT = "A player and his allies are told a role at the deal, so it must be that role's own trait.";
const FLEETING = 'It would not last until that moment.';
const ALONE =
  "It works on actions resolved with its own, and there are none. For the coming night, use `grant({ traits, lasts: 'night' })`.";

test.each([
  ['when', 'That moment has no other player.', asTrait(when('dawn', [], { by: { ally: true } }))],
  ['when', 'The moment `stage`, and no other, needs a stage.', asTrait(when('stage', []))],
  ['when', 'The moment `stage`, and no other, needs a stage.', asTrait(when('dawn', [], { stage: 'day' }))],
  ['when', 'The deal is over by then.', inAbility(when('dealt', []))],
  ['when', 'The deal is over by then.', asMark(when('dealt', []))],
  ['when', FLEETING, inAbility(when('dusk', []))],
  ['when', FLEETING, inAbility(when('jailed', [{ type: 'pardon' }]))],
  ['when', 'That moment has no other player.', asTrait(when('dawn', [to('other', unmask)]))],
  ['when', 'By then the blocks are settled. Make it a trait, under a condition.', asTrait(when('dusk', [block]))],
  ['when', 'By then every attack has landed.', asTrait(when('dawn', [protect]))],
  [
    'when',
    'Here `protect` only stops that attack. Give `times` to the `when`, and add `silence` for a coma.',
    asTrait(when('attacked', [{ ...protect, times: 1 }])),
  ],
  ['later', 'By then every attack has landed.', inAbility(later(protect))],
  ['later', 'By then every attack has landed.', inAbility(later({ type: 'guard' }))],
  ['later', 'By then every attack has landed.', inAbility(later(unmask, protect))],
  ['end-day', 'At night there is no day to end.', inAbility({ type: 'end-day' })],
  ['revoke', 'It takes nothing away.', inAbility({ type: 'revoke', abilities: [] })],
  ['revoke', "Tonight's actions are made by then. Use `block`.", inAbility({ type: 'revoke', lasts: 'night' })],
  ['grant', 'It gives nothing.', inAbility({ type: 'grant' })],
  ['goal', 'A quarry is drawn only with a role.', asMark({ type: 'goal', of: 'quarry-jailed' })],
  ['win', 'Only a trait `blocks` a win.', inAbility({ type: 'win', blocks: 'town' })],
  ['win', 'As a trait, it is shared only if it `ends` the game.', asTrait({ type: 'win', with: 'neighbours' })],
  ['to', 'An action with one target has no other player.', inAbility(to('other', unmask))],
  ['if', TOO_EARLY, inAbility(provided({ was: 'killed' }))],
  ['if', 'It needs an ability whose argument is a role.', inAbility(provided({ named: true }))],
  ['only-if', 'The ability\'s argument cannot be "a".', inAbility({ type: 'only-if', if: { argument: 'a' } })],
  [
    'if',
    'The ability\'s argument cannot be "b".',
    inAbility(provided({ argument: ['a', 'b'] }), { argument: { kind: 'option', options: [{ id: 'a' }] } }),
  ],
  ['when', FLEETING, inAbility(when('dusk', [], { lasts: 1 }))],
  ['if', NO_ELSE, asTrait({ ...provided({ ally: true }), else: [] })],
  ['if', NO_ELSE, inAbility({ ...provided({ ally: true }), else: [block] })],
  ['if', TOO_EARLY, inAbility(provided({ kind: 'team' }))],
  ['if', TOO_EARLY, inAbility(provided({ not: { was: 'saved' } }))],
  ['if', CIRCULAR, inAbility(provided({ did: 'kill' }, to('actor', block)))],
  ['to', TOO_EARLY, inAbility(to('attackers', unmask))],
  ['to', CIRCULAR, inAbility(to('visitors', block))],
  ['to', CIRCULAR, inAbility(to('victims', { type: 'hide' }))],
  ['to', 'It belongs in an ability.', asTrait(to('neighbours'))],
  ['only-if', CIRCULAR, inAbility({ type: 'only-if', if: { was: 'visited' } })],
  ['only-if', 'It cannot stand inside another effect.', inAbility(to('actor', { type: 'only-if', if: {} }))],
  ['later', 'By then every action has gone through.', inAbility(later(block))],
  ['learn', TOO_EARLY, inAbility({ type: 'learn', if: { was: 'attacked' } })],
  ['learn', TOO_EARLY, inAbility({ type: 'learn', of: 'attackers' })],
  ['learn', TOO_EARLY, inAbility({ type: 'learn', tell: 'attackers' })],
  ['notify', TOO_EARLY, inAbility({ type: 'notify', text, names: 'attackers' })],
  ['notify', 'It needs a text, or an ability whose argument is one.', inAbility({ type: 'notify' })],
  ['become', 'It names no role and no side.', inAbility({ type: 'become' })],
  ['become', 'It needs an ability whose argument is a role.', inAbility({ type: 'become', roleOf: 'named' })],
  ['appear', OWN_TRAIT, inAbility({ type: 'appear', as: 'cop', to: 'allies' })],
  ['appear', OWN_TRAIT, asMark({ type: 'appear', as: 'citizen', to: 'self' })],
  ['appear', OWN_TRAIT, asTrait(provided({}, { type: 'appear', as: 'citizen', to: 'self' }))],
  [
    'appear',
    'His menus would give him away. Both roles need the same abilities, whatever their effects.',
    asTrait({ type: 'appear', as: 'cop', to: 'self' }),
  ],
  ['block', 'It belongs in an ability, or under a condition.', asTrait(block)],
  ['hide', ALONE, inAbility({ type: 'hide' }, { stage: 'day', instant: true })],
  ['protect', 'It must stop at least one attack.', asTrait({ type: 'protect', times: 0 })],
  ['weight', 'It needs `votes`, `against` or `needed`.', asTrait({ type: 'weight' })],
  ['join', 'It cannot stand inside another effect.', asTrait(provided({}, { type: 'join', group: 'club' }))],
  ['if', 'A disguise cannot depend on how anybody seems.', asTrait(provided(seemsHostile, protect, disguise))],
  [
    'if',
    'A disguise cannot depend on how anybody seems.',
    asTrait(provided({ not: seemsHostile }, provided({}, disguise))),
  ],
  ['later', 'By then every action has gone through.', inAbility(later(unmask, provided({}, block)))],
  ['notify', 'It needs a text, or an ability whose argument is one.', asTrait(when('dawn', [{ type: 'notify' }]))],
  [
    'become',
    'It needs an ability whose argument is a role.',
    asTrait(when('dawn', [{ type: 'become', roleOf: 'named' }])),
  ],
  ['swap', 'It needs two targets.', inAbility({ type: 'swap' })],
  ['redirect', 'It needs two targets.', inAbility({ type: 'redirect' }, { targets: { count: 2, min: 1 } })],
  ['guard', 'It needs a target other than its actor.', inAbility({ type: 'guard' }, { targets: 'self' })],
  ['swap', ALONE, inAbility({ type: 'swap' }, { stage: 'day', targets: { count: 2 } })],
  ['block', ALONE, inAbility(block, { stage: 'day' })],
  ['block', ALONE, { ...inAbility(block, { stage: 'day' }), abilities: [byDay({ instant: true })] }],
  ['block', ALONE, { ...inAbility(block, { stage: 'day', instant: true }), abilities: [byDay()] }],
  [
    'nominate',
    "It must be among the preset's effects too.",
    { ...inAbility({ type: 'nominate' }), effects: [protect] },
  ],
  ['forewarn', 'Its stage must be a later stage of the night.', asTrait({ type: 'forewarn', stage: 'night' })],
  ['forewarn', 'Its stage must be a later stage of the night.', asTrait({ type: 'forewarn', stage: 'day' })],
  [
    'join',
    "A group of his own would show who carried the team's action.",
    inAbility({ type: 'join', group: 'cell', own: true }, { team: 'member' }),
  ],
  [
    'appear',
    'His menus would give him away. Both roles need the same abilities, whatever their effects.',
    { roles: [{ ...active('x', []), traits: [{ ...disguise, to: 'self' }] }] },
  ],
  ['victory', "It belongs among a preset's effects.", asTrait({ type: 'victory', faction: 'town', if: {} })],
])('%s is refused: %s (%#)', (subject, why, parts) => {
  expect(problemsOf(parts)).toEqual([
    {
      code: 'misplaced',
      path: expect.stringMatching(/^preset\.roles\.11\./),
      subject,
      message: `"${subject}" cannot work here. ${why}`,
    },
  ]);
});

test.each([
  inAbility(later(to('attackers', unmask))),
  inAbility(when('dusk', [unmask], { lasts: 'next-night' })),
  inAbility(provided({ did: 'kill' }, unmask)),
  inAbility(provided({ tag: 'attacked' }, unmask)),
  inAbility(provided({ myTag: 'saved' }, unmask)),
  inAbility(provided({ group: 'victims' }, block)),
  inAbility(provided({ argument: 'attackers' }, unmask), { argument: { kind: 'text' } }),
  asMark(block),
  inAbility(provided(seemsHostile, disguise)),
  asTrait(provided(seemsHostile, protect, provided({}, protect))),
  asTrait(provided({ ally: true }, disguise)),
  { ...inAbility(block, { stage: 'day' }), abilities: [byDay()] },
  asTrait(when('dawn', [{ type: 'guard' }])),
  inAbility(later(when('dawn', [unmask]))),
  inAbility(later(when('stage', [unmask], { stage: 'night' }))),
])('what only looks like a misfit is accepted (%#)', (parts) => expect(problemsOf(parts)).toEqual([]));

test.each([
  ['pope', asTrait(when('other-left', [], { by: { not: { role: 'pope' } } }))],
  ['church', inAbility(to({ where: { seems: { faction: 'church' } } }))],
  ['church', asTrait({ type: 'win', if: { wonBy: 'church' } })],
  ['pope', inAbility({ type: 'become', role: 'pope' })],
  ['pope', inAbility({ type: 'bar', from: { where: { role: 'pope' } } })],
  ['church', inAbility({ type: 'attack', spares: 'church' })],
  ['church', asTrait({ type: 'win', faction: 'church' })],
  ['church', { effects: [{ type: 'victory', faction: 'church', if: {} }] }],
  ['mass', { effects: [{ type: 'confirm-vote', stage: 'mass' }] }],
  ...['candidacy', 'election', 'handover'].map((stage) => [
    'mass',
    {
      effects: [
        { type: 'office', votes: 2, candidacy: 'day', election: 'runoff', handover: 'runoff', [stage]: 'mass' },
      ],
    },
  ]),
  ['mass', inAbility({ type: 'hold', stage: 'mass' })],
  ['pope', { roles: [role('x', { abilities: [ability('use', [{ type: 'learn', if: { role: ['cop', 'pope'] } }])] })] }],
])('a rule that names the unknown "%s" is refused (%#)', (subject, parts) => {
  expect(problemsOf(parts).map((problem) => problem.subject)).toEqual([subject]);
});

test('a side’s terms are a faction and a condition, and nothing else', () => {
  const terms = { type: 'win', asSide: 'also', faction: 'mafia', if: { status: 'jailed' } };
  const messages = (more) => problemsOf({ effects: [{ ...terms, ...more }] }).map(({ message }) => message);
  expect(messages({})).toEqual([]);
  for (const more of [
    { faction: undefined },
    { ends: true },
    { also: true },
    { blocks: 'town' },
    { with: 'neighbours' },
  ])
    expect(messages(more)).toEqual([expect.stringContaining("A side's terms are a `faction` and an `if`")]);
});

test('the path of a problem leads to the held effect that has it', () => {
  const pathsOf = (effect) =>
    problemsOf(inAbility(later({ ...provided({ ally: true }, unmask), else: [unmask, effect] }))).map(({ path }) =>
      path.replace(/.*\.effects\./, ''),
    );
  expect(pathsOf({ type: 'atack' })).toEqual(['0.do.0.else.1.type']);
  expect(pathsOf({ type: 'become' })).toEqual(['0.do.0.else.1']);
});
