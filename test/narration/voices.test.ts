import { createGame, derivePreset, explain, viewFor } from 'mafia-engine';
import { createNarrator, ru } from 'mafia-engine/narration';
import * as presets from 'mafia-engine/presets';
import { playOut } from 'mafia-engine/testing';
import { describe, expect, test } from 'vitest';
import { close, setupOf } from '../support/table';
import { english, publicNews, russian } from './support';

const { igudin, santa, werewolf } = presets;

/** Players as `Катя:citizen`; a name in -а or -я is a woman's, but for Дима and Миша. */
function town(preset, players, citizens, rules = {}) {
  const setup = setupOf(preset, players, citizens, rules);
  const genderOf = (id) => (/[ая]$/.test(id) && !/Дима|Миша/.test(id) ? 'female' : 'male');
  return createGame({ ...setup, players: setup.players.map((seat) => ({ ...seat, gender: genderOf(seat.id) })) });
}
const told = (before, ...moves) => russian.events(before, publicNews(before, close(before, ...moves)));
const why = (game, question) => russian.explanation(game, explain(game, question));

describe('Russian, as a host would write it', () => {
  const dusk = town(santa, 'Лев:santa Света:baddie Миша:rudolph Оля:courtesan Катя:citizen', 4);

  test('a freeze and a coma', () => {
    expect(told(dusk, 'Лев freeze Катя')).toBe(
      'Утренняя сводка\nНикто не погиб.\nСанта заморозил Катю: сегодня она не голосует.\n\nДень 1',
    );
    expect(told(dusk, 'Лев freeze Катя', 'Лев shoot Катя')).toContain('• Санта кого-то заморозил.\nКатя убита.');
    const night = town(igudin, 'Док:coma-doctor Макс:mafioso Дима:citizen', 3, { firstPhase: 'night' });
    expect(told(night, 'Док heal Дима', 'Макс shoot Дима')).toContain('Дима в коме');
  });

  test('where a ruleset has both, the words tell neither', () => {
    const both = derivePreset(santa, { roles: igudin.roles.filter(({ id }) => id === 'coma-doctor') });
    expect(russian.event({ ruleset: both }, { type: 'silenced', player: 'Катя', night: false })).toBe(
      'Катя сегодня не голосует.',
    );
  });

  test('a verdict, and the role that it shows', () => {
    expect(told(close(dusk), 'Оля vote Лев')).toContain('Город отправляет Льва в тюрьму.\nОн был Сантой.');
    expect(told(close(dusk), 'Оля vote Света')).toContain('Она была плохишом.');
  });

  test('to the host', () => {
    expect(why(close(dusk, 'Оля block Миша'), { player: 'Оля', ability: 'block' })).toBe('Путана Оля отвлекла Мишу.');
    const night = town(igudin, 'Ком:shooting-commissar Макс:mafioso Света:citizen', 3, { firstPhase: 'night' });
    expect(why(close(night, 'Ком check Света'), { player: 'Ком', ability: 'check' })).toContain(
      'Света выглядит честным жителем.',
    );
  });

  test('a kinsman takes his kin along, who is named only where the town can see who it is', () => {
    const players = 'Кузьмич:kinsman Макс:mafioso Катя:citizen';
    const night = town(igudin, players, 4, { firstPhase: 'night' });
    expect(told(close(night, 'Кузьмич bond Катя'), 'Макс vote Кузьмич')).toContain(
      'Он был кумом. Кум тянет за собой Катю.',
    );
    expect(told(night, 'Кузьмич bond Катя', 'Макс shoot Кузьмич')).toContain(
      'Кум тянет за собой того, с кем покумился.',
    );
    expect(told(night, 'Макс shoot Кузьмич')).not.toContain('тянет');
    const unrevealed = town(igudin, players, 4, { firstPhase: 'night', reveal: 'none' });
    expect(told(unrevealed, 'Кузьмич bond Катя', 'Макс shoot Кузьмич')).not.toContain('тянет');
  });
});

describe('a name in a case', () => {
  const against = (name, gender?, options = {}) =>
    createNarrator({ language: 'ru', ...options })
      .event({ ruleset: santa, players: [{ id: 'p', name, gender }] }, { type: 'voted', actor: 'Я', target: 'p' })
      .slice('Я голосует против '.length, -1);

  test.each([
    ['Павел', 'male', 'Павла'],
    ['Саша', 'female', 'Саши'],
    ['Любовь', 'female', 'Любови'],
    ['Белая', 'female', 'Белой'],
    ['Рыжая', 'female', 'Рыжей'],
    ['Большая', 'female', 'игрока Большая'],
    ['Иванова', 'female', 'Ивановой'],
    ['Ева', 'female', 'Евы'],
    ['Bob', undefined, 'Bob'],
    ['Саша', undefined, 'Саши'],
    ['Боря', undefined, 'Бори'],
    ['Гагарина', undefined, 'игрока Гагарина'],
    ['Ким', undefined, 'игрока Ким'],
    ['Тёмный Рыцарь', 'male', 'игрока Тёмный Рыцарь'],
    ['Волчок', 'male', 'игрока Волчок'],
    ['Заяц', 'male', 'игрока Заяц'],
    ['ВАСЯ', 'male', 'игрока ВАСЯ'],
  ])('%s, %s: против %s', (name, gender, wanted) => expect(against(name, gender)).toBe(wanted));

  const inCases = (name, gender) =>
    (['genitive', 'dative', 'accusative', 'instrumental'] as const)
      .map((form) => ru.terms.declined({ name, gender }, form) ?? '-')
      .join(' ');

  test.each([
    ['male', 'Рыжий', 'Рыжего Рыжему Рыжего Рыжим'],
    ['male', 'Горький', 'Горького Горькому Горького Горьким'],
    ['male', 'Донской', 'Донского Донскому Донского Донским'],
    ['male', 'Евгений', 'Евгения Евгению Евгения Евгением'],
    ['male', 'Матвей', 'Матвея Матвею Матвея Матвеем'],
    ['male', 'Игорёк', 'Игорька Игорьку Игорька Игорьком'],
    ['male', 'Семён', 'Семёна Семёну Семёна Семёном'],
    ['male', 'Локи', 'Локи Локи Локи Локи'],
    ['male', 'Левша', 'Левши Левше Левшу -'],
    ['female', 'Аглая', 'Аглаи Аглае Аглаю Аглаей'],
    ['female', 'Злая', 'Злой Злой Злую Злой'],
    ['female', 'Птица', 'Птицы Птице Птицу Птицей'],
    ['female', 'Лисица', 'Лисицы Лисице Лисицу Лисицей'],
    ['female', 'Екатерина', 'Екатерины Екатерине Екатерину Екатериной'],
    ['female', 'Ильина', '- - Ильину -'],
    ['female', 'Душа', 'Души Душе Душу -'],
    ['female', 'Николь', 'Николь Николь Николь Николь'],
  ])('%s %s: %s', (gender, name, wanted) => expect(inCases(name, gender)).toBe(wanted));

  test.each([
    [
      'male',
      'Тихий Синий Волчий Злой Толстой Большой Воробей Соловей Бобёр Лёд Сон Угол Ноготь Шерлок Ёж Черных Никто',
    ],
    ['female', 'Корова Королева Мать Метель'],
  ])('a %s name that takes a dictionary is left alone', (gender, names) =>
    expect(names.split(' ').filter((name) => inCases(name, gender) !== '- - - -')).toEqual([]),
  );

  test('the host may give its forms', () => {
    const forms = (name) => (name === 'Тёмный Рыцарь' ? { genitive: 'Тёмного Рыцаря' } : undefined);
    expect(against('Тёмный Рыцарь', undefined, { forms })).toBe('Тёмного Рыцаря');
  });

  test('a verdict on one that does not decline needs no case', () => {
    const verdict = { type: 'verdict', reason: 'most-votes', jailed: ['Ким'], tied: [], counts: [] };
    expect(russian.event({ ruleset: santa }, verdict)).toBe('Город решает: Ким отправляется в тюрьму.');
  });
});

describe('each preset has its own voice', () => {
  const verdict = { type: 'verdict', reason: 'most-votes', jailed: ['Bob'], tied: [], counts: [] };
  const sentence = (ruleset, narrator = english) => narrator.event({ ruleset }, verdict);

  test('for a verdict', () => {
    const lines = Object.values(presets)
      .toSorted((a, b) => (a.id < b.id ? -1 : 1))
      .map((preset) => `${preset.id}: ${sentence(preset)} ${sentence(preset, russian)}`);
    expect(lines.join('\n')).toMatchInlineSnapshot(`
      "aiwolf: The village executes Bob. Деревня казнит Bob.
      c9-plus-plus: The town eliminates Bob. Город выгоняет Bob.
      classic: The town sends Bob to jail. Город отправляет Bob в тюрьму.
      friends-and-enemies: The town eliminates Bob. Город выгоняет Bob.
      igudin: The town puts Bob behind bars. Город отправляет Bob за решётку.
      langrensha: The village exiles Bob. Деревня изгоняет Bob.
      lovers-mafia: The town eliminates Bob. Город выгоняет Bob.
      matrix6: The town eliminates Bob. Город выгоняет Bob.
      newd3: The town eliminates Bob. Город выгоняет Bob.
      nightless: The town eliminates Bob. Город выгоняет Bob.
      normal: The town eliminates Bob. Город выгоняет Bob.
      santa: The town sends Bob to jail. Город отправляет Bob в тюрьму.
      sport: The town votes Bob out. Город выводит Bob из игры.
      telegram: The town hangs Bob. Город вешает Bob.
      werewolf: The village banishes Bob. Деревня изгоняет Bob.
      werewolf-sheriff: The village banishes Bob. Деревня изгоняет Bob.
      white-flag: The town eliminates Bob. Город выгоняет Bob."
    `);
  });

  test.each(Object.values(presets))('$id keeps it where it was stored before presets named theirs', (preset) => {
    expect(sentence({ ...preset, voice: undefined })).toBe(sentence(preset));
  });

  test('a derived preset keeps it, and the host may choose another or change it', () => {
    expect(sentence(derivePreset(werewolf, { id: 'ours' }))).toBe('The village banishes Bob.');
    expect(sentence(santa, createNarrator({ voice: 'telegram' }))).toBe('The town hangs Bob.');
    expect(sentence(werewolf, createNarrator({ voice: { town: 'the crew' } }))).toBe('The crew banishes Bob.');
  });

  test.each(['werewolf', 'langrensha', 'aiwolf', 'telegram', 'sport'])('%s has no jail', (id) => {
    const preset = presets[id];
    const players = Array.from({ length: Math.min(preset.lineups.max, 15) }, (_, seat) => `p${seat}`);
    const { game } = playOut(createGame({ preset, players, seed: 'b' }), { seed: 'b' });
    for (const narrator of [english, russian]) {
      const cards = preset.roles.map((role) => narrator.roleCard(game, role.id));
      const posts = [
        narrator.opening(game),
        narrator.roster(game),
        narrator.chronicle(game),
        narrator.events(game, viewFor(game, 'p0').events),
      ];
      expect([...cards, ...posts].join('\n')).not.toMatch(/jail|тюрьм|сажа|посад/i);
    }
  });

  test('every built-in ability has a verb, and every role but one declines', () => {
    const left = (ruleset, role) =>
      russian.event(
        { ruleset, players: [{ id: 'p', gender: 'male' }] },
        { type: 'eliminated', player: 'p', status: 'dead', role },
      );
    const all = Object.values(presets).flatMap((ruleset) => ruleset.roles.map((role) => ({ ruleset, role })));
    expect(
      new Set(all.filter(({ ruleset, role }) => !left(ruleset, role.id).includes('Он был')).map(({ role }) => role.id)),
    ).toEqual(new Set(['innocent-child']));
    const deeds = all.flatMap(({ ruleset, role }) =>
      [...(role.abilities ?? []), ...(ruleset.abilities ?? [])].flatMap(({ id }) => {
        const fact = {
          type: 'action',
          actor: 'a',
          role: role.id,
          ability: id,
          picks: ['b', 'c'],
          targets: ['b', 'c'],
          looped: false,
          result: 'done',
        };
        return [english, russian].map((narrator) => narrator.fact({ ruleset }, fact));
      }),
    );
    expect(deeds.filter((deed) => /used|способность|[{}]/.test(deed))).toEqual([]);
  });
});

test('the turncoat’s card has one way to win', () => {
  expect(english.roleCard({ ruleset: igudin }, 'turncoat').match(/you win/gi)).toHaveLength(1);
  expect(russian.roleCard({ ruleset: igudin }, 'turncoat').match(/вы побеждаете/gi)).toHaveLength(1);
});
