import {
  addAlias,
  createGame,
  findPlayer,
  LIMITS,
  loadGame,
  replay,
  startRecord,
  substitutePlayer,
  undo,
  viewFor,
} from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { refusal } from '../support/table';

const tableOf = (...players) => createGame({ preset: classic, seed: 's', players });
const game = tableOf({ id: 'a', name: 'Ann', aliases: ['Тень'] }, { id: 'b', name: 'Bob' }, 'c', 'd', 'e');
const later = addAlias(game, 'b', ' Captain ');

describe('an alias', () => {
  test('finds its player in a game and a view, as a name does', () => {
    for (const source of [later, viewFor(later, null)])
      expect(['тени', 'CAPTAIN', 'capt'].map((text) => findPlayer(source, text))).toEqual(['a', 'b', 'b']);
  });

  test('yields to another player’s own name, and is ambiguous if two have it', () => {
    expect(findPlayer(addAlias(game, 'a', 'bob'), 'bob')).toBe('b');
    expect(refusal(() => findPlayer(addAlias(game, 'b', 'Тень'), 'Тень')).code).toBe('AMBIGUOUS_PLAYER');
  });

  test('is saved, recorded and undone', () => {
    expect(loadGame(JSON.parse(JSON.stringify(later)))).toEqual(later);
    const record = { ...startRecord(game), commands: [{ type: 'add-alias', player: 'b', alias: 'Captain' }] };
    expect(replay(record)).toEqual(later);
    expect(undo(record).game).toEqual(game);
  });

  test('is told to everybody once', () => {
    const { events } = viewFor(addAlias(later, 'b', 'Captain'), null);
    expect(events.filter(({ type }) => type === 'aliased')).toMatchObject([{ player: 'b', alias: 'Captain' }]);
  });

  test('leaves with the person, and a substitute may bring his own', () => {
    const { players } = substitutePlayer(later, 'b', { name: 'Zed', aliases: ['Z'] });
    expect(players[1].aliases).toEqual(['Z']);
  });

  test('is refused if it is blank, or one too many', () => {
    const aliases = Array.from({ length: LIMITS.parts }, (_, index) => `alias ${index}`);
    const full = substitutePlayer(game, 'b', { aliases });
    expect(refusal(() => addAlias(game, 'b', ' ')).code).toBe('INVALID_INPUT');
    expect(refusal(() => addAlias(full, 'b', 'more')).code).toBe('INVALID_INPUT');
  });
});

describe('a name as people say it', () => {
  const town = tableOf('Shadow', 'Marishka', 'Nightfox', 'Павел', 'Катя', 'Benjamin');
  const nearest = (text) => refusal(() => findPlayer(town, text)).candidates;

  test.each([
    ['Маришку', 'Marishka'],
    ['Pavel', 'Павел'],
    ['Пашу', 'Павел'],
    ['Екатерины', 'Катя'],
    ['Катеньку', 'Катя'],
    ['найтфокса', 'Nightfox'],
    ['Бенджамин', 'Benjamin'],
  ])('%s is %s', (text, player) => expect(findPlayer(town, text)).toBe(player));

  test.each([['шадоу', 'Shadow']])('%s suggests %s', (text, player) => expect(nearest(text)).toEqual([player]));

  test.each(['соседа', 'Bartholomew', 'Sergio'])('%s suggests nobody', (text) => expect(nearest(text)).toBeUndefined());
});
