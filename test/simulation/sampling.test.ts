import { applyCommand, createGame, eventsBetween, loadGame, replay, viewFor } from 'mafia-engine';
import { classic, sport, werewolf } from 'mafia-engine/presets';
import { randomPolicy, sampleGames, sensiblePolicy, simulate, simulateGame } from 'mafia-engine/simulation';
import { describe, expect, test } from 'vitest';
import { seed } from '../properties/settings';
import { act, classicWith, close, setupOf, stored } from '../support/table';
import { allPresets, refusalOf } from './support';

/** Views tried for each preset. Raise it to measure how many are explained. */
const VIEWS = Number(process.env.PROPERTY_RUNS ?? 2);

/** A living player's view, from the last two thirds of a game of bots. */
function midGameView(preset, index) {
  const players = Math.min(preset.lineups.max, Math.max(preset.lineups.min, 10));
  const policy = index % 2 ? randomPolicy : sensiblePolicy;
  const { setup, commands } = simulateGame({ preset, players, seed: `views ${seed}`, index, policy }).record;
  const share = (1 + (((index + 1) * 0.618) % 1) * 2) / 3;
  const game = replay({ setup, commands: commands.slice(0, share * commands.length) });
  const living = game.players.filter(({ status }) => status === 'alive');
  return viewFor(game, living[index % living.length].id);
}

test.each(allPresets)(
  'in $id, every sample has the view that was given, and is a sound game',
  (preset) => {
    let found = 0;
    for (let index = 0; index < VIEWS; index++) {
      const view = midGameView(preset, index);
      for (const sample of sampleGames(stored(view), { seed: `samples ${seed}` })) {
        expect(viewFor(loadGame(stored(sample)), view.viewer)).toEqual(view);
        found++;
      }
    }
    expect(found).toBeGreaterThanOrEqual(0.95 * VIEWS);
  },
  600_000,
);

describe('sampleGames', () => {
  const begin = (rules?, disclose = 'lineup') =>
    createGame({ ...setupOf(classic, 'mafioso cop doctor', 4, rules), disclose });
  const quiet = close(begin(), 'mafioso shoot c1', 'doctor heal c1', 'cop check c2');
  const usesIn = (game, ability) =>
    eventsBetween(null, game).filter(({ event }) => event.type === 'used' && event.ability === ability);
  const roleOf = (game, player) => game.players.find(({ id }) => id === player).role;

  function expectExplained(game, viewer, options = {}) {
    const view = viewFor(game, viewer);
    const samples = sampleGames(view, { count: 2, seed: 'any', ...options });
    expect(samples.map((sample) => viewFor(sample, viewer))).toEqual([view, view]);
    return samples;
  }

  test('draws different deals, the same for one seed, and they can be played on', () => {
    const options = { count: 12, seed: 'any' };
    const samples = sampleGames(viewFor(quiet, 'c3'), options);
    expect(
      new Set(samples.map(({ players }) => players.find(({ role }) => role === 'mafioso').id)).size,
    ).toBeGreaterThan(3);
    expect(sampleGames(viewFor(quiet, 'c3'), options)).toEqual(samples);
    expect(simulate({ from: samples[0], games: 3, seed: 'any' }).games).toBe(3);
  });

  test('explains a night with no death by a shot and a heal, as the policy would play it', () => {
    const samples = sampleGames(viewFor(quiet, 'c3'), { count: 20, seed: 'any' });
    expect(samples.filter((sample) => usesIn(sample, 'shoot').length > 0).length).toBeGreaterThanOrEqual(18);
    const idle = sampleGames(viewFor(quiet, 'c3'), { count: 5, seed: 'any', policy: { choose: () => [] } });
    expect(idle.map((sample) => usesIn(sample, 'shoot'))).toEqual([[], [], [], [], []]);
  });

  test('lets the mafia pass where nothing else explains it', () => {
    const game = createGame({ ...setupOf(classic, 'mafioso', 4), disclose: 'lineup' });
    expectExplained(close(game), 'c1');
  });

  test('finds a bond that shows days after it was made', () => {
    const game = createGame({ ...setupOf(werewolf, 'werewolf cupid', 6), disclose: 'lineup' });
    const day = close(close(game, 'cupid bind c1 c2', 'werewolf shoot c3'));
    const later = close(day, 'c4 vote c1');
    expect(later.players.filter(({ status }) => status !== 'alive')).toHaveLength(3);
    for (const sample of expectExplained(later, 'c4'))
      expect(usesIn(sample, 'bind')[0].event.targets.toSorted()).toEqual(['c1', 'c2']);
  });

  test("keeps the viewer's pending choices and his team's picks", () => {
    const night = createGame({ ...setupOf(classic, 'ann:mafioso bob:mafioso cop', 4), disclose: 'lineup' });
    expectExplained(act(night, 'ann shoot c1', 'bob shoot c2', 'cop check ann'), 'ann');
  });

  test.each([true, 'until-close'])('finds the votes of a ballot that is secret: %s', (secretBallot) => {
    const day = close(begin({ secretBallot }), 'mafioso shoot c4');
    expectExplained(close(day, 'cop vote c1', 'c2 vote c1', 'c1 vote cop', 'c3 vote c1'), 'cop');
    expectExplained(act(day, 'cop vote c1', 'c2 vote c1'), 'cop');
  });

  test('tells silence from a secret vote for nobody', () => {
    const day = close(begin({ secretBallot: true, voteNobody: true }), 'mafioso shoot c4');
    expectExplained(close(day, 'c1 vote', 'c2 vote cop'), 'cop');
  });

  test("repeats what was said and taken back, and the host's open commands", () => {
    const commands = [
      { type: 'say', actor: 'c1', text: 'Hi', claims: [{ player: 'cop', vote: true }] },
      { type: 'submit', actor: 'c1', ability: 'vote', targets: ['cop'] },
      { type: 'withdraw', actor: 'c1', ability: 'vote' },
      { type: 'add-alias', player: 'c2', alias: 'Two' },
      { type: 'add-alias', player: 'c3', alias: 'Three' },
      { type: 'substitute', player: 'c2', person: { name: 'Zoe' } },
      { type: 'remove', player: 'c4' },
      { type: 'revive', player: 'c4' },
      { type: 'declare-verdict', jailed: ['c1'], phase: 'day-1' },
    ];
    expectExplained(
      commands.reduce((game, command) => applyCommand(game, command), quiet),
      null,
    );
    const table = close(createGame({ ...setupOf(sport, 'don mafioso sheriff', 7), disclose: 'lineup' }));
    expectExplained(applyCommand(table, { type: 'call-effect', effect: 'foul', player: 'c1' }), 'c2');
  });

  test('finds a speaker for what the viewer has overheard', () => {
    const spy = { id: 'spy', faction: 'town', traits: [{ type: 'join', group: 'mafia', as: 'listener' }] };
    const night = createGame({ ...setupOf(classicWith(spy), 'mafioso spy', 3), disclose: 'lineup' });
    const game = applyCommand(night, { type: 'say', actor: 'mafioso', text: 'Who?', channel: 'faction:mafia' });
    expect(viewFor(game, 'spy').events.at(-1).type).toBe('overheard');
    expectExplained(game, 'spy');
  });

  test("takes deduce's options", () => {
    const lineup = { mafioso: 1, cop: 1, doctor: 1, citizen: 4 };
    const suppose = [{ player: 'c1', role: 'mafioso' }];
    for (const sample of expectExplained(quiet, 'c3', { suppose })) expect(roleOf(sample, 'c1')).toBe('mafioso');
    expectExplained(close(begin({}, 'nothing'), 'mafioso shoot c1'), 'c3', { lineup });
    expectExplained(close(begin({}, 'closed'), 'mafioso shoot c1'), 'c3', { lineup, preset: classic });
    expect(refusalOf(() => sampleGames(viewFor(begin({}, 'nothing'), 'c3'))).message).toMatch(/no lineup/);
  });

  test('takes the view of a turn to speak, which has no actions', () => {
    expect(sampleGames({ ...viewFor(quiet, 'c3'), actions: [] }, { seed: 'any' })).toHaveLength(1);
  });

  test('gives up on a view that no game has, within its budget', () => {
    const view = viewFor(quiet, 'c3');
    let draws = 0;
    const policy = { choose: (bot, action) => (draws++, randomPolicy.choose(bot, action)) };
    const events = view.events.toSpliced(-1, 0, { type: 'notice', topic: 'unheard-of' });
    expect(sampleGames({ ...view, events }, { count: 100, seed: 'any', budget: 50, policy })).toEqual([]);
    expect(draws).toBeLessThanOrEqual(3 * 50);
    expect(sampleGames(view, { suppose: [{ player: 'c3', role: 'cop' }] })).toEqual([]);
  });
});
