import { applyCommand, createGame, lineupFor, replay, resolveNight, submitAction, viewFor } from 'mafia-engine';
import { c9PlusPlus, classic, matrix6, werewolf } from 'mafia-engine/presets';
import { mergeSimulations, randomPolicy, simulate, simulateGame } from 'mafia-engine/simulation';
import { describe, expect, test } from 'vitest';
import { start } from '../support/table';
import { allPresets, refusalOf, seven } from './support';

const after = (game, ...moves) =>
  moves.reduce((next, [actor, ability, ...targets]) => submitAction(next, { actor, ability, targets }), game);

describe('simulate from a game', () => {
  test.each(allPresets)('in $id, a bot goes on with just what is in its view', (preset) => {
    const { setup, commands } = simulateGame({ preset, players: preset.lineups.min, seed: 'from' }).record;
    const from = replay({ setup, commands: commands.slice(0, commands.length >> 1) });
    const known = [];
    const choose = (bot, action) => {
      if (known.length === 0) known.push(bot.id, [...bot.events], bot.square.lineups);
      return randomPolicy.choose(bot, action);
    };
    const { games, lineup } = simulate({ from, games: 2, seed: 'any', policy: { choose } });
    const view = viewFor(from, known[0]);
    expect(known[1].slice(0, view.events.length)).toEqual(view.events);
    expect(known[2]).toEqual(view.lineups);
    expect(games).toBe(2);
    for (const { role } of setup.players)
      expect(lineup[role]).toBe(setup.players.filter((p) => p.role === role).length);
  });

  const lastDay = start(classic, 'mafioso', 3, { firstPhase: 'day', ties: 'lot' });
  const votes = (...targets) => after(lastDay, ...lastDay.players.map(({ id }, seat) => [id, 'vote', targets[seat]]));
  const tied = votes('c1', 'mafioso', 'c1', 'mafioso');

  test('pending choices stand', () => {
    const from = votes('c1', 'mafioso', 'mafioso', 'mafioso');
    expect(simulate({ from, games: 20, seed: 'any' })).toMatchObject({ wins: { town: 20, mafia: 0 }, actions: 0 });
  });

  test('each game has fresh lots, whatever the seed of the one given, which may come from storage', () => {
    const options = { games: 200, seed: 'any' };
    const result = simulate({ ...options, from: tied });
    expect(result.factions.town.rate).toBeCloseTo(0.5, 0.7);
    expect(simulate({ ...options, from: JSON.parse(JSON.stringify({ ...tied, seed: 'other' })) })).toEqual(result);
  });

  test('a lot that the witch has been told of is not drawn again', () => {
    const roles = ['werewolf', 'werewolf', 'witch', ...Array(5).fill('villager')];
    const night = createGame({ preset: werewolf, players: roles.map((role, seat) => ({ id: `p${seat}`, role })) });
    const { ability } = viewFor(night, 'p0').actions[0];
    const from = resolveNight(after(night, ['p0', ability, 'p3'], ['p1', ability, 'p4']));
    const victims = new Set();
    const choose = ({ square }) => (victims.add(square.events.find(({ type }) => type === 'eliminated')?.player), []);
    simulate({ from, games: 12, seed: 'any', policy: { choose } });
    victims.delete(undefined);
    expect(victims.size).toBe(1);
    expect(JSON.stringify(viewFor(from, 'p2').events.at(-1))).toContain([...victims][0]);
  });

  test('bots have heard what was claimed before', () => {
    const from = applyCommand(lastDay, { type: 'say', actor: 'c1', claims: [{ player: 'mafioso', hostile: true }] });
    const heard = [];
    simulate({ from, games: 1, seed: 'any', policy: { choose: ({ square }) => (heard.push(...square.claims), []) } });
    expect(heard[0]).toEqual({ by: 'c1', day: 1, player: 'mafioso', hostile: true });
  });

  test('a game that is over keeps its outcome', () => {
    const { record, outcome } = simulateGame(seven);
    expect(simulate({ from: replay(record), games: 3, seed: 'any' }).wins[outcome.faction]).toBe(3);
  });

  test('parts add up, unless they are from different games', () => {
    const part = (from, first, games) => simulate({ from, first, games, seed: 'any' });
    expect(mergeSimulations([part(tied, 0, 4), part(tied, 4, 6)])).toEqual(part(tied, 0, 10));
    expect(() => mergeSimulations([part(tied, 0, 4), part(lastDay, 4, 6)])).toThrow(/another run/);
  });

  test('refuses a view, and a set-up beside the game', () => {
    const options = { games: 1, seed: 'any' };
    expect(refusalOf(() => simulate({ ...options, from: viewFor(tied, 'c1') })).code).toMatch(/^INVALID_/);
    expect(refusalOf(() => simulate({ ...options, from: tied, preset: classic })).message).toMatch(/preset/);
  });
});

test.each([
  ['a lineup', seven],
  ["a preset's draw", { preset: matrix6, players: 9, seed: 'any' }],
  ['a draw of many lineups', { preset: c9PlusPlus, players: 13, seed: 'any' }],
  [
    'a draw',
    {
      preset: classic,
      seed: 'any',
      draw: { base: lineupFor(classic, 6), picks: [{ of: [{ roles: { cop: 1 } }, { roles: { miller: 1 } }] }] },
    },
  ],
])("simulateGame's record of %s discloses what its bots knew", (_, run) => {
  let known;
  const choose = (bot, action) => ((known = bot.square.lineups), randomPolicy.choose(bot, action));
  const { setup } = simulateGame({ ...run, policy: { choose } }).record;
  expect(viewFor(createGame(setup), 'p1').lineups).toEqual(known);
});
