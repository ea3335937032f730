import { createGame, explain, viewFor } from 'mafia-engine';
import { santa, telegram } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { act, close, start } from '../support/table';
import { english, russian } from './support';

const seats =
  'Ник:santa Толя:baddie Лисичка:rudolph Док:doctor Маньяк:maniac Рыжая:citizen Оля:citizen А:citizen Б:citizen В:citizen';
const night = start(santa, seats);
const receipt = (narrator, game, move) =>
  narrator.mail(game, act(game, move)).find(({ to, channel }) => !channel && to[0] === move.split(' ')[0]).text;

test('a team’s member is told when his leader has overruled him', () => {
  const led = act(night, 'Ник shoot Оля');
  expect(receipt(english, led, 'Толя shoot Док')).toBe(
    'Ник decides, and has chosen to shoot at Оля. Your pick counts only if that is withdrawn.',
  );
  expect(receipt(russian, led, 'Толя shoot Док')).toMatch(/^Решает Ник, и выбор уже сделан: Оля\./);
  expect(receipt(english, led, 'Толя shoot Оля')).toMatch(/^Noted/);
  expect(receipt(english, act(night, 'Толя shoot Док'), 'Ник shoot Оля')).toMatch(/^Noted/);
});

test('a Russian receipt declines a name, or else lets it stand alone', () => {
  expect(receipt(russian, night, 'Ник shoot Рыжая')).toBe('Принято: «Выстрел», цель — Рыжая.');
  const players = night.players.map(({ id, role }) => ({ id, role, gender: 'female' as const }));
  expect(receipt(russian, createGame({ preset: santa, players }), 'Ник shoot Рыжая')).toBe(
    'Принято: вы стреляете в Рыжую.',
  );
});

test('a killer is told to write that he kills', () =>
  expect(russian.roleMessage(viewFor(start(telegram, 'Дон:don Маньяк:maniac', 5), 'Маньяк'))).toContain(
    '«убиваю <имя>»',
  ));

test('a role that is a name itself follows its player’s name', () => {
  const day = close(night, 'Лисичка block Док');
  expect(russian.explanation(day, explain(day, { player: 'Лисичка', ability: 'block' }))).toContain(
    'Лисичка (Рудольф)',
  );
});

test('a name that cannot be declined stands alone in the morning’s record of a move too', () => {
  const day = close(night, 'Маньяк kill Рыжая');
  const used = viewFor(day, 'Маньяк').events.filter(({ type }) => type === 'used');
  expect(russian.events(day, used)).toBe('Ваш ход: «Убийство», цель — Рыжая.');
});
