import { checkSetup, createGame, findPlayer, loadGame } from 'mafia-engine';
import { classic, santa } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { act, start, stored } from '../support/table';
import { english, russian, thrownBy } from './support';

describe('errors', () => {
  const game = start(classic, 'Max:mafioso Мо:mafioso', 5);

  test('a refusal is worded from its details, also after JSON', () => {
    const error = thrownBy(() => act(game, 'Max shoot Мо'));
    expect(english.error(game, error)).toBe('Мо is your teammate and cannot be picked.');
    expect(russian.error(game, stored({ code: error.code, details: error.details }))).toBe(
      'Мо в вашей команде — выберите другого игрока.',
    );
  });

  test('an ambiguous name lists the seats, and a long one is cut', () => {
    const twins = createGame({
      preset: classic,
      players: [{ id: 'a', name: 'Ann' }, { id: 'b', name: 'Ann' }, '2', 'd', 'e'],
      seed: '',
    });
    const typed = (text) =>
      english.error(
        twins,
        thrownBy(() => findPlayer(twins, text)),
      );
    expect(typed('ann')).toBe('“ann” could mean Ann #1 or Ann #2. Give the seat, with its #.');
    expect(typed('2')).toBe('“2” could mean Ann #2 or 2 #3. Give the seat, with its #.');
    expect(typed('z'.repeat(4000)).length).toBeLessThan(300);
  });

  test('an unknown name comes with the nearest', () => {
    const error = thrownBy(() => findPlayer(game, 'Mex'));
    expect(english.error(game, error)).toBe('There is no player called “Mex”. Did you mean Max?');
    expect(russian.error(game, error)).toBe('Игрок «Mex» не найден. Может быть, Max?');
  });

  test("a set-up's problems are listed, up to ten", () => {
    const setup = (lineup) => ({ preset: classic, players: ['a', 'b', 'c'], seed: '', lineup });
    expect(
      russian.error(
        null,
        thrownBy(() => createGame(setup({ mafiozo: 1, citizen: 2 }))),
      ),
    ).toMatchInlineSnapshot(`
      "С такими настройками игру не начать.
      • setup.lineup.mafiozo: неизвестная роль «mafiozo». Может быть, «mafioso»?"
    `);
    const many = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`role${index}`, 1]));
    expect(
      english
        .error(
          null,
          thrownBy(() => createGame(setup(many))),
        )
        .split('\n'),
    ).toHaveLength(12);
    expect(
      russian.problems({ ruleset: santa }, checkSetup({ preset: santa, lineup: { clone: 1, citizen: 4 } }).warnings),
    ).toMatchInlineSnapshot(`"• Роли «Клон» нечего наследовать: нужной роли нет в раскладе."`);
  });

  test('a newer save is told from a damaged one', () => {
    expect(
      russian.error(
        null,
        thrownBy(() => loadGame({ ...game, format: 99 })),
      ),
    ).toContain('более новой');
    expect(
      russian.error(
        null,
        thrownBy(() => loadGame({ ...game, format: 'x' })),
      ),
    ).not.toContain('более новой');
  });
});

test('a problem of the lineup names its roles, in either language', () => {
  const players = ['a', 'b', 'c', 'd', 'e', 'f'].map((id) => ({ id }));
  const twoSantas = checkSetup({
    preset: santa,
    players: [...players, { id: 'g', role: 'santa' }, { id: 'h', role: 'santa' }],
  });
  const { warnings } = checkSetup({ preset: santa, lineup: { santa: 1, sergeant: 1, citizen: 6 } });
  expect(russian.problems({ ruleset: santa }, twoSantas.errors)).toContain('Роль «Санта» назначена вручную');
  expect(english.problems({ ruleset: santa }, warnings)).toContain('“Sergeant” is the heir of “Commissar”');
});

test.each([
  [{ priority: undefined }, 'priority: нужно число, а не undefined.'],
  [{ priority: 'high' }, 'priority: нужно число, а не "high".'],
  [{ uses: 0 }, 'uses: нужно число не меньше 1, а не 0.'],
  [{ uses: 1.5 }, 'uses: нужно целое число, а не 1.5.'],
  [{ team: 'boss' }, 'team: допустимо только ("member" | "leader"), а не "boss".'],
  [{ effects: {} }, 'effects: нужен список в квадратных скобках, а не Object.'],
  [{ effects: [{}] }, 'effects.0.type: не хватает поля "type".'],
  [{ targets: { slef: true } }, 'targets.slef: такого поля нет. Есть поля: count, min, self'],
  [{ targets: { min: 2 } }, 'targets.min: значение не может быть больше count.'],
  [{ effects: [{ type: 'become' }] }, 'effects.0: «become» здесь не сработает: не названы ни роль, ни сторона.'],
])('in Russian, an ability with %j is refused with its reason', (changes, reason) => {
  const role = {
    id: 'elf',
    faction: 'town',
    abilities: [{ id: 'a', priority: 1, targets: {}, effects: [], ...changes }],
  };
  const { errors } = checkSetup({ preset: { id: 'mine', factions: santa.factions, roles: [role] } });
  expect(russian.problems(null, errors)).toContain(`preset.roles.0.abilities.0.${reason}`);
});
