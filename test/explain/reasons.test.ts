// What the rules record as they run, for roles that are written as data.
import { explain } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { normal, werewolf } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { ability, active, passive, presetWith, provided, role, to, when } from '../language/support';
import { close, start, stored } from '../support/table';

const said = (game, question, language = 'en') =>
  createNarrator({ language })
    .explanation(game, explain(stored(game), question))
    .split('\n');
const night = (roles, players, ...moves) => close(start(presetWith({ roles }), players, 4), ...moves);
const [attack, protect] = [{ type: 'attack' }, { type: 'protect' }];

describe('a false result', () => {
  test('of a cop who is written as data is put down to the disguise', () => {
    const dawn = close(start(normal, 'cop miller mafioso', 4, { firstPhase: 'night' }), 'cop check miller');
    expect(said(dawn, { player: 'cop' })).toMatchInlineSnapshot(`
      [
        "cop stayed in the game, and was not attacked.",
        "cop was told: “miller is guilty.” That was false, because of a disguise.",
        "• cop (Cop) checked miller.",
        "  • miller (Miller) appears to checks as somebody else.",
      ]
    `);
    expect(said(dawn, { player: 'cop' }, 'ru')).toMatchInlineSnapshot(`
      [
        "cop остаётся в игре: нападений не было.",
        "cop получает сообщение: «Проверка показала: miller — не из мирных». Это неправда: помешала маскировка.",
        "• Полицейский cop проверяет miller.",
        "  • Мельник miller при проверке выглядит иначе.",
      ]
    `);
  });

  const seer = active('seer', [{ type: 'learn', if: { seems: { side: 'hostile' } } }]);
  const fool = {
    ...active('fool', [{ type: 'learn', if: { side: 'town' } }]),
    traits: [{ type: 'appear', as: 'seer', to: 'self' }],
  };
  const ninja = active('ninja', [], { unseen: true });
  const driver = active('driver', [{ type: 'swap' }], { targets: { count: 2 }, priority: 10 });

  test.each([
    ['disguise', 'x:seer godfather', ['x use godfather']],
    ['moved', 'x:seer driver mafioso', ['x use c1', 'driver use c1 mafioso']],
    ['moved', 'x:seer driver godfather', ['x use godfather', 'driver use c1 godfather']],
    ['unseen', 'x:tracker ninja mafioso', ['x track ninja', 'ninja use c1']],
    ['deceived', 'x:fool mafioso', ['x use c1']],
    [undefined, 'x:seer driver mafioso', ['x use c1', 'driver use c1 c2']],
    [undefined, 'x:tracker ninja mafioso', ['x track ninja']],
  ])('is recorded as %s with %s', (misled, players, moves) => {
    const [, { fact }] = explain(night([seer, fool, ninja, driver], players, ...moves), { player: 'x' });
    expect([fact.type, fact.misled]).toEqual(['told', misled]);
  });
});

test('a wolf-father has not infected an elder who shrugs the attack off', () => {
  const dawn = close(close(start(werewolf, 'wf:wolf-father elder', 5), 'wf shoot elder', 'wf infect wf'));
  expect(said(dawn, { player: 'wf', ability: 'infect', phase: 'night-1' })).toMatchInlineSnapshot(`
    [
      "A rule of wf’s did not apply to elder. It applies only if the target is not any kind of Elder, or is marked “bitten”.",
      "• wf (Wolf-father) tried to infect the pack’s victim.",
      "The attack on elder was stopped without wf.",
      "• wf (Wolf-father) tried to infect the pack’s victim.",
      "• wf attacked elder, but elder was saved.",
      "  • elder (Elder) has a rule that stopped the attack.",
      "    • wf (Wolf-father) hunted elder.",
      "      • The team (Wolves) picked elder as the most-named, and sent wf.",
    ]
  `);
});

test('a rule that does not fire is no failure while another of the same action does', () => {
  const dawn = close(
    close(start(werewolf, 'wf:wolf-father guard', 5), 'wf shoot c1', 'wf infect wf', 'guard protect c1'),
  );
  const answer = said(dawn, { player: 'wf', ability: 'infect', phase: 'night-1' }).join();
  expect(answer).toContain('infected the pack’s victim');
  expect(answer).not.toMatch(/tried|without/);
});

test.each([
  ['forestalled', { times: 1 }, {}, [protect]],
  ['pierced', {}, { pierces: true }, []],
  ['stronger', {}, { strength: 2 }, []],
  ['other-kind', { against: 'team' }, {}, []],
  ['unhealable', {}, {}, [{ type: 'unhealable' }]],
])('a heal that saves nobody has one reason: %s', (why, heal, force, traits) => {
  const roles = [
    active('healer', [{ ...protect, ...heal }]),
    active('killer', [{ ...attack, ...force }]),
    passive('x', traits),
  ];
  const dawn = night(roles, 'healer killer x mafioso', 'healer use x', 'killer use x');
  expect(explain(dawn, { player: 'healer', ability: 'use' }).map(({ fact }) => fact.why)).toEqual([why]);
});

describe('a condition that fails is named', () => {
  const hostile = { side: 'hostile' };
  const unmetIn = (nodes) => nodes.flatMap(({ fact, because }) => [fact.unmet ?? [], unmetIn(because)].flat());

  test.each([
    ['a branch', [provided(hostile, attack)]],
    ['the whole action', [{ type: 'only-if', if: hostile }, attack]],
    ['a rule that the action leaves', [when('dawn', [attack], { if: hostile })]],
    ['a win', [{ type: 'win', if: hostile }]],
  ])('for %s', (_, effects) => {
    const dawn = night([active('x', effects)], 'x mafioso', 'x use c1');
    expect(unmetIn(explain(dawn, { player: 'x', ability: 'use' }))).toEqual([hostile]);
  });

  test('for a trait', () => {
    const dawn = night(
      [passive('x', [when('attacked', [protect], { by: hostile })])],
      'x vigilante mafioso',
      'vigilante kill x',
    );
    expect(said(dawn, { player: 'x' })).toContain(
      'A rule of x’s did not apply to vigilante. It applies only if the target is on a hostile side.',
    );
  });
});

test('a death by the trait of a new role leads back to the move that gave the role', () => {
  const doomed = passive('doomed', [when('dusk', [to('target', { type: 'eliminate' })])]);
  const witch = role('witch', { abilities: [ability('curse', [{ type: 'become', role: 'doomed' }])] });
  const dawn = close(close(night([doomed, witch], 'witch mafioso', 'witch curse c1')));
  expect(said(dawn, { player: 'c1' })).toMatchInlineSnapshot(`
    [
      "c1 was killed.",
      "• c1 (Doomed) died by that role’s own rule.",
      "  • c1 became Doomed (Town).",
      "    • witch (Witch) cursed c1.",
    ]
  `);
});
