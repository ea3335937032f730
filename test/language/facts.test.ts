// What bots, deduction and narration know of a role does not depend on how the role is spelled.
import { describe, expect, test } from 'vitest';
import { BUILT_IN } from '../../src/effects/built-in';
import { Rulebook } from '../../src/facts/rulebook';
import { active, later, passive, presetWith, provided, to, when } from './support';

const factsOf = (role) => new Rulebook(presetWith({ roles: [role] }), BUILT_IN).role(role.id);
const abilityWith = (...effects) => [...factsOf(active('x', effects)).abilities.values()][0];
const [attack, win] = [{ type: 'attack' }, { type: 'win' }];

describe('a role', () => {
  test.each([
    [true, { type: 'goal', of: 'jailed' }],
    [true, { ...win, if: { status: 'jailed' } }],
    [true, { ...win, if: { who: 'actor', not: { status: ['alive', 'dead'] } } }],
    [true, provided({ status: 'jailed' }, win)],
    [true, when('jailed', [win])],
    [true, when('left', [win], { if: { status: 'jailed' } })],
    [false, when('left', [win])],
    [false, when('jailed', [to('voters', win)])],
    [false, { type: 'goal', of: 'alive' }],
    [false, { type: 'goal', of: 'quarry-jailed' }],
  ])('wants to be jailed (%s) with %j', (wants, trait) => {
    expect(factsOf(passive('x', [trait], 'neutral')).wantsJail).toBe(wants);
  });

  test.each([
    ['mafia', { not: { who: 'everybody', factionOf: 'godfather' } }],
    ['mafia', { not: { who: 'everybody', faction: 'mafia' } }],
    ['mafia', { count: { of: { where: { faction: 'mafia' } }, atMost: 0 } }],
    [undefined, { count: { of: { where: { faction: 'mafia' } }, atMost: 1 } }],
    [undefined, { not: { who: 'everybody', faction: 'mafia', tag: 'gun' } }],
  ])('turns only once the %s is gone, if %j', (awaited, condition) => {
    const { risks } = factsOf(passive('x', [when('dawn', [{ type: 'become', role: 'cop' }], { if: condition })]));
    const { afterSideOf } = risks.find(({ may }) => may.type === 'convert').may;
    expect(afterSideOf && presetWith({}).roles.find(({ id }) => id === afterSideOf).faction).toBe(awaited);
  });
});

describe('an ability', () => {
  test.each([
    [['guises'], { type: 'investigate' }],
    [['cards'], { type: 'learn', if: { side: 'hostile' } }],
    [['deaths', 'visits'], { type: 'observe', what: 'visitors' }],
    [['deaths', 'deeds'], later({ type: 'learn', what: 'deeds' })],
    [['tags'], provided({ myTag: 'oil' }, attack)],
    [[], attack],
  ])('reads %j with %j', (reads, effect) => expect(abilityWith(effect).reads).toEqual(reads));

  test.each([
    [[{ tag: 'oil', on: 'anybody' }], to({ where: { myTag: 'oil' } }, attack)],
    [[{ tag: 'oil', on: 'picked' }], provided({ and: [{ tag: 'oil' }] }, attack)],
    [[{ tag: 'oil', on: 'picked' }], { type: 'only-if', if: { tag: 'oil' } }],
    [[], provided({ not: { tag: 'oil' } }, attack)],
  ])('needs the tags %j with %j', (tags, effect) => expect(abilityWith(effect).needsTags).toEqual(tags));

  test('puts on the tags that it gives to others', () => {
    const tag = (id, remove = false) => ({ type: 'tag', id, remove });
    expect(abilityWith(tag('oil'), tag('dry', true), to('actor', tag('busy'))).putsTags).toEqual(['oil']);
  });
});
