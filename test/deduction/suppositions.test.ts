import { applyCommand, createGame, viewFor } from 'mafia-engine';
import { deduce, sampleDeals } from 'mafia-engine/deduction';
import { classic } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { close, refusal, start } from '../support/table';
import { deduced, lineupOf } from './support';

const nine = start(classic, 'm1:mafioso m2:mafioso ann:cop doctor', 5);
const lineup = lineupOf(nine);
const morning = close(nine);
const supposing = (...suppose) => deduced(nine, morning, 'c1', { suppose });
const annIsCop = { player: 'ann', role: 'cop' };

describe('suppositions', () => {
  test.each([
    [annIsCop, 105],
    [{ ...annIsCop, not: true }, 735],
    [{ player: 'ann', faction: 'mafia' }, 210],
    [{ player: 'ann', hostile: false }, 630],
    [{ by: 'ann', player: 'm1', faction: 'mafia' }, 30],
    [{ by: 'ann', player: 'm1', faction: 'mafia', not: true }, 75],
    [{ by: 'ann', player: 'm1', ability: 'heal' }, 105],
  ])('%j leaves %i of 840 deals', (supposition, deals) => {
    expect(supposing(supposition).deals).toBe(deals);
  });

  test('a truthful player’s claims are all taken, and nobody else’s', () => {
    const say = (game, actor, ...claims) => applyCommand(game, { type: 'say', actor, claims });
    const claimed = say(morning, 'ann', annIsCop, { player: 'm1', hostile: true, ability: 'check', night: 1 });
    const countered = say(claimed, 'm1', { player: 'm1', role: 'cop' });
    const trusting = (...players) =>
      deduced(nine, countered, 'c1', { suppose: players.map((truthful) => ({ truthful })) });
    expect(trusting().deals).toBe(840);
    expect(trusting('ann').deals).toBe(30);
    expect(trusting('ann', 'c2', 'm1').contradiction).toEqual([0, 2]);
  });

  test('a truthful player’s opinions and intentions prove nothing', () => {
    const claims = [
      { player: 'c2', hostile: true, opinion: true },
      { player: 'c2', faction: 'mafia', ability: 'check', opinion: true },
      { player: 'c3', vote: true },
    ];
    const game = applyCommand(morning, { type: 'say', actor: 'ann', claims });
    expect(deduced(nine, game, 'c1', { suppose: [{ truthful: 'ann' }] }).deals).toBe(840);
  });

  test('a supposed result may have been fooled too', () => {
    const game = start(classic, 'godfather mafioso ann:cop', 4);
    const suppose = [{ by: 'ann', player: 'c2', faction: 'town' }];
    expect(deduced(game, close(game), 'c1', { suppose }).rolesOf('c2')).toEqual(['citizen', 'godfather']);
  });

  test('a contradiction names the suppositions that make it, with none to spare', () => {
    const mafia = (player) => ({ player, faction: 'mafia' });
    const { deals, contradiction, of, lineups } = supposing(mafia('c2'), annIsCop, mafia('c3'), mafia('c4'));
    expect({ deals, contradiction, lineups }).toEqual({ deals: 0, contradiction: [0, 2, 3], lineups: [] });
    expect(of('ann').factions).toEqual({ town: 0, mafia: 0 });
    expect(supposing(annIsCop, mafia('c1')).contradiction).toEqual([1]);
  });
});

describe('samples', () => {
  const game = start(classic, 'cop framer mafioso', 3, { reveal: 'none' });
  const view = viewFor(close(game, 'cop check c1', 'framer frame c1', 'mafioso shoot c2'), 'cop');
  const options = { lineup: lineupOf(game), seed: 'draw', suppose: [{ player: 'c3', role: 'framer', not: true }] };

  test('each deal that fits comes up as often as any other', () => {
    const times = new Map();
    for (const deal of sampleDeals(view, { ...options, count: 1800 }).map((each) => JSON.stringify(each)))
      times.set(deal, (times.get(deal) ?? 0) + 1);
    expect([times.size, deduce(view, { lineup: options.lineup, suppose: options.suppose }).deals]).toEqual([9, 9]);
    for (const count of times.values()) expect(Math.abs(count - 200)).toBeLessThan(45);
    for (const deal of times.keys()) {
      const suppose = JSON.parse(deal).map(({ id, role }) => ({ player: id, role }));
      expect(deduce(view, { lineup: options.lineup, suppose: [...suppose, ...options.suppose] }).deals).toBe(1);
    }
  });

  test('they follow the seed, and can be played', () => {
    const [draw, again, other] = ['a', 'a', 'b'].map((seed) => sampleDeals(view, { ...options, seed, count: 5 }));
    expect(again).toEqual(draw);
    expect(other).not.toEqual(draw);
    expect(createGame({ preset: classic, players: draw[0] }).players).toMatchObject(draw[0]);
  });

  test('there are none if no deal fits', () => {
    expect(sampleDeals(view, { ...options, suppose: [{ player: 'cop', role: 'citizen' }] })).toEqual([]);
  });
});

describe('bad input', () => {
  const view = viewFor(nine, 'c1');

  test.each([
    [{}, 'INVALID_INPUT', 'discloses no lineup'],
    [{ lineup: { mafioso: 2 } }, 'INVALID_INPUT', '2 roles for 9 players'],
    [{ lineup: { mafioso: 2, Citizen: 7 } }, 'UNKNOWN_ROLE', 'Did you mean "citizen"?'],
    [{ lineup, suppose: [{ player: 'zed', role: 'cop' }] }, 'UNKNOWN_PLAYER', '"zed"'],
    [{ lineup, suppose: [{ truthful: 'zed' }] }, 'UNKNOWN_PLAYER', '"zed"'],
    [{ lineup, suppose: [{ player: 'ann', role: 'kop' }] }, 'UNKNOWN_ROLE', 'options.suppose.0.role'],
    [{ lineup, suppose: [{ player: 'ann', faction: 'mob' }] }, 'INVALID_INPUT', 'Unknown faction "mob"'],
    [{ lineup, suppose: [{ player: 'ann' }] }, 'INVALID_INPUT', 'A claim needs'],
    [{ lineup, suppose: [{ player: 'ann', ability: 'check' }] }, 'INVALID_INPUT', '`by`'],
    [{ lineup, suppose: new Array(201).fill(annIsCop) }, 'INVALID_INPUT', 'at most 200'],
    [{ lineup, supose: [] }, 'INVALID_INPUT', 'Unknown field'],
    [{ lineup, engine: { effects: [1] } }, 'INVALID_INPUT', 'defineEffect'],
  ])('%j is refused', (options, code, words) => {
    expect(refusal(() => deduce(view, options))).toMatchObject({ code, message: expect.stringContaining(words) });
  });

  test.each([
    ['a game', nine],
    ['nothing', undefined],
    ['a view with no ruleset', { ...view, ruleset: undefined }],
    ['a view with a broken event', { ...view, events: [...view.events, { type: 'allies' }] }],
  ])('%s is no view', (_, given) => {
    expect(refusal(() => deduce(given, { lineup }))).toMatchObject({
      code: 'INVALID_INPUT',
      path: expect.stringMatching(/^view/),
    });
  });
});
