import * as engine from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { classic, langrensha, normal, santa, werewolf } from 'mafia-engine/presets';
import * as roles from 'mafia-engine/roles';
import { expect, test } from 'vitest';
import { refusal } from '../support/table';
import { PRESETS, roleReference } from './reference';
import { english, russian } from './support';

const { ambush, appear, attack, guard, hide, investigate, lastAct, liftAll, protect, silence, unmask } = engine;
const { backupOf, compulsory, evenNights, fromNight, limited, macho, noRepeat, oddNights, sideOf } = roles;

const cardOf = (role, narrator = english) =>
  narrator.roleCard({ ruleset: { ...classic, roles: [role, ...classic.roles] } }, role.id);
const custom = (fields) => ({ id: 'custom', faction: 'town', ...fields });
const withAbility = (fields) =>
  custom({ abilities: [{ id: 'act', priority: 0, targets: {}, effects: [], ...fields }] });

test('docs/roles.md is up to date', async () => {
  await expect(roleReference()).toMatchFileSnapshot('../../docs/roles.md');
});

test('every built-in card in Russian', async () => {
  const cards = PRESETS.flatMap((ruleset) => [
    ...ruleset.roles.map(({ id }) => russian.roleCard({ ruleset }, id)),
    russian.tableCard({ ruleset }),
  ]);
  expect(cards.join()).not.toMatch(/[a-z]/i);
  await expect(`${[...new Set(cards)].filter(Boolean).join('\n\n')}\n`).toMatchFileSnapshot('snapshots/cards.ru.txt');
});

test('the card of a two-shot, odd-night mafia roleblocker says all of that', () => {
  const role = limited(2)(oddNights(sideOf(roles.classic.mafioso)(roles.classic.roleblocker)));
  expect(cardOf(role)).toMatchInlineSnapshot(`
    "2-shot odd-night mafioso-aligned roleblocker
    Side: Mafia. You know your teammates. You win when your side makes up at least half of the living, with no other hostile side left.
    • Block (at night). Stops every action of the target tonight. Pick one player, not yourself. Only twice a game. Only on odd nights.
    • Shoot (at night). Attacks the target. Pick one player, not yourself or a teammate. It is one action for the whole team: a leader’s pick decides, or else the most-named."
  `);
  expect(cardOf(role, russian)).toMatchInlineSnapshot(`
    "Блокировщик (союзник роли «Мафиози», по нечётным ночам, ×2)
    Вы играете на стороне мафии и знаете своих. Вы побеждаете, когда ваших не меньше половины живых, а других враждебных сторон не осталось.
    • Блокировка (ночью). Этой ночью вы срываете все ходы цели. Выберите одного игрока, но не себя. Только 2 раза за игру. Только по нечётным ночам.
    • Выстрел (ночью). Вы нападаете на цель. Выберите одного игрока, но не себя и не союзника. Это один ход на всю команду: решает выбор главаря, а без него — большинство."
  `);
});

test('every modifier, flag and option changes the card, in both languages', async () => {
  const { vigilante, cop } = roles.classic;
  const modifiers = [limited(1), limited(3), limited(5), fromNight(2), fromNight(3), oddNights, evenNights, noRepeat];
  modifiers.push(compulsory, roles.unseen, roles.unblockable, roles.piercing, roles.weak, macho, backupOf(cop));
  const abilities = [
    { rounds: { from: 2, to: 4 } },
    { rounds: { from: 2, to: 2 }, stage: 'day' },
    { rounds: { to: 3 }, stage: 'runoff' },
    { targets: { count: 5 } },
    { targets: { count: 21, min: 2 } },
    { targets: { self: true, allies: false } },
    { targets: { marked: 'bond' }, affects: 'anyone' },
    { targets: 'self', effects: [protect()] },
    ...[ambush(), hide(), unmask(), guard(), guard({ once: true, enemiesOnly: true }), silence({ night: true })].map(
      (effect) => ({ effects: [effect] }),
    ),
    ...[protect({ coma: 'day-and-night' }), investigate({ shows: 'role' })].map((effect) => ({ effects: [effect] })),
  ];
  const traits = [lastAct({ stage: 'day', killedOnNight: 3 }), liftAll({ stage: 'day' }), appear({ as: 'cop' })];
  const variants = [
    vigilante,
    ...modifiers.map((modify) => modify(vigilante)),
    ...[{}, ...abilities].map(withAbility),
    ...traits.map((trait) => custom({ traits: [trait] })),
  ];
  const items = (narrator) => variants.map((role) => cardOf(role, narrator).split('\n').slice(2).join(' '));
  for (const narrator of [english, russian]) expect(new Set(items(narrator)).size).toBe(variants.length);
  await expect(`${[...items(english), ...items(russian)].join('\n')}\n`).toMatchFileSnapshot('snapshots/variants.txt');
});

test("a card follows the game's options, and a recruit's side", () => {
  expect(english.roleCard({ ruleset: santa, rules: { checks: 'role' } }, 'commissar')).toContain('which role');
  expect(english.roleCard({ ruleset: classic }, 'cop', 'cult')).toContain('Side: Cult.');
});

test('a custom role needs no catalogue work', () => {
  const role = {
    id: 'nightOwl',
    faction: 'town',
    description: { de: 'Schläft nie.' },
    abilities: [
      { id: 'evil-eye', priority: 0, targets: 'self', effects: [{ type: 'bad_luck' }] },
      {
        id: 'hoot',
        name: { en: 'Hoot' },
        description: { ru: 'Будит всех.' },
        priority: 0,
        targets: 'self',
        effects: [{ type: 'wake' }],
      },
    ],
    traits: [
      { type: 'constructor' },
      { type: '__proto__', name: { en: 'Sharp eyes' } },
      { type: 'x', description: { en: 'You see in the dark.' } },
      { type: 'y', name: 7 },
    ],
  };
  expect(cardOf(role)).toMatchInlineSnapshot(`
    "Night owl
    Schläft nie.
    Side: Town. You win when no hostile side is left.
    • Evil eye (at night). Bad luck.
    • Hoot (at night). Будит всех.
    • Constructor.
    • Sharp eyes.
    • You see in the dark.
    • Y."
  `);
});

test.each(['__proto__', 'constructor', 'toString'])('%s works as any id', (id) => {
  const abilities = [{ id, stage: id, priority: 0, targets: {}, effects: [{ type: id }] }];
  const ruleset = { id, factions: [{ id, kind: 'town' }], roles: [{ id, faction: id, abilities }], stages: [{ id }] };
  const narrator = createNarrator({ overrides: { effects: { [id]: () => 'It hums.' } } });
  const name = narrator.label.role({ ruleset }, id);
  expect(name).toBe({ ['__proto__']: 'Proto', constructor: 'Constructor', toString: 'To string' }[id]);
  expect(narrator.roleCard({ ruleset }, id)).toContain(`• ${name}. It hums.`);
  expect(narrator.label.player({ ruleset, players: [{ id }] }, id)).toBe(id);
});

test('a card that cannot be made is refused', () => {
  expect(refusal(() => english.roleCard({ ruleset: santa }, 'docter'))).toMatchObject({
    code: 'UNKNOWN_ROLE',
    message: expect.stringContaining('"doctor"'),
  });
  expect(refusal(() => english.roleCard({ ruleset: santa }, 'doctor', 'elves')).code).toBe('INVALID_INPUT');
  expect(refusal(() => cardOf(withAbility({ effects: [attack({ only: 7 })] })))).toMatchObject({
    code: 'EFFECT_FAILED',
    effect: 'attack',
  });
});

test('a trait that strikes back says who attacks', () => {
  const bomb = custom({ traits: [engine.when('attacked', [engine.to('other', [attack()])])] });
  expect(cardOf(bomb)).toContain('• When an attack on you gets through:\n  • You attack the attacker.');
});

test('in a closed game, which hides the other roles, a Russian card still has a Russian name for everything', () => {
  const cards = [classic, normal, werewolf, langrensha].flatMap((preset) => {
    const { filler, steps } = preset.lineups;
    const others = [steps[0].role, ...Array<string>(5).fill(filler)];
    return preset.roles.map(({ id }) => {
      const players = [id, ...others].map((role, seat) => ({ id: String(seat), role }));
      return russian.roleMessage(
        engine.viewFor(engine.createGame({ preset, players, seed: 'closed', disclose: 'closed' }), '0'),
      );
    });
  });
  expect(cards.filter((card) => /[a-z]/i.test(card))).toEqual([]);
});
