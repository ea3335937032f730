import { createGame, deriveRole, loadGame } from 'mafia-engine';
import { classic, igudin, werewolf } from 'mafia-engine/presets';
import { classic as roles, compulsory } from 'mafia-engine/roles';
import { expect, test } from 'vitest';
import { act, classicWith, close, events, outOf, setupOf, start, stored } from '../support/table';

/** The values that chi-squared passes once in a thousand fair trials, by the number of results. */
const CRITICAL = { 2: 10.83, 3: 13.82, 4: 16.27, 6: 20.52 };

function expectFair(setup, results, draw) {
  const each = 60;
  const drawn = Array.from({ length: each * results.length }, (_, seed) =>
    draw(createGame({ ...setup, seed: `${seed}` })),
  );
  expect([...new Set(drawn)].sort()).toEqual(results);
  const deviations = results.map((result) => (drawn.filter((one) => one === result).length - each) ** 2 / each);
  expect(deviations.reduce((sum, deviation) => sum + deviation)).toBeLessThan(CRITICAL[results.length]);
}

const whoLeft = (game) => Object.keys(outOf(game)).join(' ');
const byLot = { firstPhase: 'day', ties: 'lot' };

test('every deal is as likely as any other', () => {
  const setup = { preset: classic, players: ['a', 'b', 'c'], lineup: { cop: 1, doctor: 1, mafioso: 1 } };
  expectFair(setup, ['cdm', 'cmd', 'dcm', 'dmc', 'mcd', 'mdc'], ({ players }) =>
    players.map(({ role }) => role[0]).join(''),
  );
});

test('a tied vote falls evenly on the tied alone', () => {
  const votes = ['c1 vote c2', 'c4 vote c2', 'c2 vote c3', 'c5 vote c3', 'c3 vote c1', 'c6 vote c1', 'mafioso vote c4'];
  expectFair(setupOf(classic, 'mafioso', 6, byLot), ['c1', 'c2', 'c3'], (game) => whoLeft(close(game, ...votes)));
});

test('"nobody" has its share of a lot', () => {
  const setup = setupOf(classic, 'mafioso', 4, { ...byLot, voteNobody: true });
  expectFair(setup, ['', 'c2'], (game) => whoLeft(close(game, 'c1 vote c2', 'c2 vote')));
});

test("a team's tie falls evenly", () => {
  expectFair(setupOf(classic, 'a:mafioso b:mafioso', 4), ['c1', 'c2'], (game) =>
    whoLeft(close(game, 'a shoot c2', 'b shoot c1')),
  );
});

test("one day's lot says nothing of the next", () => {
  const setup = setupOf(classic, 'mafioso', 6, byLot);
  const twoDays = (game) => close(close(close(game, 'c1 vote c2', 'c2 vote c1')), 'c3 vote c4', 'c4 vote c3');
  expectFair(setup, ['c1 c3', 'c1 c4', 'c2 c3', 'c2 c4'], (game) => whoLeft(twoDays(game)));
});

test('two silent holders of a compulsory ability draw apart', () => {
  const setup = setupOf(classicWith(deriveRole(roles.cop, {}, compulsory)), 'a:cop b:cop m:mafioso');
  const targets = (game) =>
    events(game, close(game), 'investigated')
      .map(({ target }) => target)
      .join('');
  expectFair(setup, ['ba', 'bm', 'ma', 'mm'], targets);
});

test("two executioners' marks are drawn apart, from the town alone", () => {
  const quarries = (game) =>
    events(null, game, 'informed')
      .map(({ other }) => other)
      .join(' ');
  expectFair(
    setupOf(classic, 'a:executioner b:executioner mafioso', 2),
    ['c1 c1', 'c1 c2', 'c2 c1', 'c2 c2'],
    quarries,
  );
});

test("the witch is told the victim whom the wolves' lot then kills", () => {
  expectFair(setupOf(werewolf, 'a:werewolf b:werewolf witch', 3), ['c1 c1', 'c2 c2'], (game) => {
    const dawn = close(close(game, 'a shoot c1', 'b shoot c2'));
    return `${events(game, dawn, 'informed')[0].other} ${whoLeft(dawn)}`;
  });
});

test('a secret lot does not shift a public one', () => {
  const setup = setupOf(classic, 'a:mafioso b:mafioso x:bulletproof y:bulletproof', 4, { ties: 'lot' });
  const jailed = (dawn) => whoLeft(close(dawn, 'c1 vote c2', 'c2 vote c1'));
  expectFair(
    setup,
    ['c1 c1', 'c2 c2'],
    (game) => `${jailed(close(game))} ${jailed(close(game, 'a shoot x', 'b shoot y'))}`,
  );
});

test('a game that is saved and loaded at every point draws the same lots', () => {
  const play = (keep) => {
    let game = createGame(setupOf(igudin, 'mafioso', 12));
    for (let pair = 1; pair < 10; pair += 2)
      game = keep(close(keep(close(keep(act(game, `c${pair} vote c${pair + 1}`, `c${pair + 1} vote c${pair}`))))));
    return game;
  };
  expect(play((game) => loadGame(stored(game)))).toEqual(play((game) => game));
});

test('a jester is given no quarry', () => {
  expect(events(null, start(classic, 'jester mafioso', 3), 'informed')).toEqual([]);
});
