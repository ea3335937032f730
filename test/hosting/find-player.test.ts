import { createGame, findPlayer } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { refusal } from '../support/table';

function gameOf(...names) {
  const players = names.map((name, seat) => ({ id: `id-${'abcdefghijklm'[seat]}`, name }));
  return createGame({ preset: classic, players, lineup: { mafioso: 1, citizen: names.length - 1 }, seed: 'seed' });
}

const nameOf = (game, typed) => game.players.find(({ id }) => id === findPlayer(game, typed)).name;
const town = gameOf(
  'Ёжик 🦔',
  'Андрей',
  'Андреи',
  'José',
  'Mary Ann',
  '@bob_99',
  '🐱',
  '🐶',
  'Ann',
  'ann',
  'R2',
  '2pac',
);

test.each([
  ['Ёжик 🦔', 'Ёжик 🦔'],
  ['@Ёжик ', 'Ёжик 🦔'],
  ['ежик', 'Ёжик 🦔'],
  ['ЁЖИК!', 'Ёжик 🦔'],
  ['Ёжик'.normalize('NFD'), 'Ёжик 🦔'],
  ['андрей', 'Андрей'],
  ['андрей'.normalize('NFD'), 'Андрей'],
  ['андреи', 'Андреи'],
  ['jose', 'José'],
  ['Ｊｏｓｅ', 'José'],
  ['  mary \u00a0 ann\n', 'Mary Ann'],
  ['maryann', 'Mary Ann'],
  ['bob_99', '@bob_99'],
  ['@ Bob 99', '@bob_99'],
  ['🐶', '🐶'],
  ['🐱\ufe0f', '🐱'],
  ['Ann', 'Ann'],
  ['@ann', 'ann'],
  [' @ a\u200bnn ', 'ann'],
  ['ID-D', 'José'],
  ['r2', 'R2'],
  ['2pac', '2pac'],
  ['4', 'José'],
  ['4.', 'José'],
  ['#4', 'José'],
  ['# 4', 'José'],
  ['№4', 'José'],
  ['４', 'José'],
  ['12', '2pac'],
])('%j is %s', (typed, name) => expect(nameOf(town, typed)).toBe(name));

test.each(['', '  ', '@', '???', '🐭', 'Анд', '0', '13', '#13', '@4', 'constructor'])('%j is nobody', (typed) => {
  const message = `No player is called ${JSON.stringify(typed)}.`;
  expect(refusal(() => findPlayer(town, typed))).toEqual({ code: 'UNKNOWN_PLAYER', message, player: typed });
});

test('an ambiguous name lists the candidates', () => {
  expect(refusal(() => findPlayer(town, 'ANN'))).toEqual({
    code: 'AMBIGUOUS_PLAYER',
    message: '"ANN" could mean #9 "Ann", #10 "ann". Give the seat, with its #.',
    player: 'ANN',
    candidates: ['id-i', 'id-j'],
  });
});

test('a closer match wins over a looser one', () => {
  const game = gameOf('Jo Ann', 'Joann', 'jo ann!', 'a@b', 'ab');
  expect(['JO  ANN', 'JOANN', 'ab'].map((typed) => nameOf(game, typed))).toEqual(['Jo Ann', 'Joann', 'ab']);
});

test("a number that is both a name and another's seat needs its # or its @", () => {
  const game = createGame({ preset: classic, players: ['3', '2', 'x', '42', '\u200b'], seed: 'seed' });
  expect(refusal(() => findPlayer(game, '3'))).toMatchObject({
    message: '"3" could mean #1 "3", #3 "x". Give the seat, with its #.',
    candidates: ['3', 'x'],
  });
  expect(['#3', '@3', '2', '42'].map((typed) => findPlayer(game, typed))).toEqual(['x', '3', '2', '42']);
  expect(refusal(() => findPlayer(game, '')).code).toBe('UNKNOWN_PLAYER');
});

test('a wall of text is refused', () => {
  expect(refusal(() => findPlayer(town, 'a'.repeat(5000)))).toMatchObject({ code: 'INVALID_INPUT', path: 'text' });
});

test("a namesake is found by narration's label for him, but not by another's seat", () => {
  const game = gameOf('Иван', 'Анна', 'Иван');
  expect(['Иван #3', '@иван#1 '].map((typed) => findPlayer(game, typed))).toEqual(['id-c', 'id-a']);
  for (const typed of ['Иван #2', 'Иван #4'])
    expect(refusal(() => findPlayer(game, typed)).code).toBe('UNKNOWN_PLAYER');
});
