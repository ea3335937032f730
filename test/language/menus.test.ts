import { awaitedPlayers, declareVerdict, loadGame, removePlayer } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { close, menuOf, outOf, start, stored } from '../support/table';
import { active, presetWith, problemsOf } from './support';

const offered = (condition, more = {}) => active('x', [{ type: 'offer-if', if: condition }], more);
const table = (x, players = 'mafioso', rules = {}) =>
  start(presetWith({ roles: [x, classic.roles.find(({ id }) => id === 'janitor')] }), `x ${players}`, 5, rules);

describe('a condition on a menu', () => {
  test('narrows the candidates', () => {
    const game = table(offered({ is: { among: 'neighbours', of: 'actor' } }));
    expect(menuOf(game, 'x').use).toEqual(['mafioso', 'c5']);
    expect(menuOf(removePlayer(game, 'c5'), 'x').use).toEqual(['mafioso', 'c4']);
  });

  test.each([{}, 'self'])('takes the ability off it while nobody meets it, with targets %j', (targets) => {
    const game = table(offered({ count: { of: 'everybody', atMost: 6 } }, { targets }));
    expect(menuOf(game, 'x')).toEqual({});
    expect(menuOf(removePlayer(game, 'c1'), 'x')).toHaveProperty('use');
  });

  test('knows no card that its player does not', () => {
    expect(menuOf(table(offered({ side: 'hostile' })), 'x')).toEqual({});
    const insider = { ...offered({ ally: true }), faction: 'mafia' };
    expect(menuOf(table(insider), 'x').use).toEqual(['mafioso']);
  });

  test('knows what a grave showed, and not what it hid, in a loaded game too', () => {
    const medium = offered({ side: 'town' }, { targets: { out: 'only' } });
    const laterMenu = (rules) => {
      const day = close(table(medium, 'janitor', rules), 'janitor shoot c1', 'janitor clean c1');
      return menuOf(loadGame(stored(declareVerdict(day, ['c2']))), 'x').use;
    };
    expect([laterMenu({}), laterMenu({ reveal: 'none' })]).toEqual([['c2'], undefined]);
  });

  test.each([{ tag: 'gun' }, { not: { who: 'visitors' } }, { chance: 0.5 }, { is: { pick: 'random' } }])(
    'may not ask %j',
    (condition) => expect(problemsOf({ roles: [offered(condition)] })).toMatchObject([{ code: 'misplaced' }]),
  );
});

describe('an ability for those who are out', () => {
  const ghost = (whenOut) => table(active('x', [{ type: 'attack' }], { whenOut }));
  const nextNight = (game) => close(close(game, 'mafioso shoot x'));

  test('is used in the ordinary night, and waited for', () => {
    const game = nextNight(ghost('only'));
    expect(awaitedPlayers(game)).toContain('x');
    expect(outOf(close(game, 'x use c1'))).toEqual({ x: 'dead', c1: 'dead' });
  });

  test('is for the living too, unless it is `only` for the others', () => {
    expect([true, 'only'].map((whenOut) => 'use' in menuOf(ghost(whenOut), 'x'))).toEqual([true, false]);
  });

  test('gives no vote, and nothing to one who was removed', () => {
    expect(menuOf(close(ghost(true), 'mafioso shoot x'), 'x')).toEqual({});
    expect(menuOf(removePlayer(ghost(true), 'x'), 'x')).toEqual({});
  });
});
