import { applyCommand, createGame, legalActions, lineupFor, submitAction } from 'mafia-engine';
import * as presets from 'mafia-engine/presets';
import { playOut } from 'mafia-engine/testing';
import { expect, test } from 'vitest';

const bytesOf = (game) => new TextEncoder().encode(JSON.stringify(game)).length;

function played(preset, size, seed) {
  const players = Array.from({ length: size }, (_, seat) => `player-${seat + 1}`);
  const mafioso = Math.floor(size / 4);
  // Sport has a lineup of its own only for ten.
  const lineup =
    preset === presets.sport ? { mafioso, don: 1, sheriff: 1, citizen: size - mafioso - 2 } : lineupFor(preset, size);
  const start = createGame({ preset, players, lineup, seed });
  return { start, ...playOut(start, { seed, host: false }) };
}

test.each(Object.values(presets))('a finished game of $id, for 27 or its largest table, is under 150 kB', (preset) => {
  const size = Math.min(27, preset.lineups.max);
  const sizes = ['one', 'two', 'three'].map((seed) => bytesOf(played(preset, size, seed).game));
  expect(Math.max(...sizes)).toBeLessThan(150_000);
});

test.each(Object.values(presets))(
  'an action of $id takes no more room at a large table than at a small one',
  (preset) => {
    const [small, large] = [15, 60].map((size) => {
      const { start, commands, game } = played(preset, size, 'growth');
      return (bytesOf(game) - bytesOf(start)) / commands.length;
    });
    expect(large).toBeLessThan(1.1 * small);
  },
);

test('a late round takes no more room than an early one', () => {
  const roles = ['kinsman', 'escort', 'reanimator', 'commissar', 'samurai', 'kamikaze', 'citizen'];
  const players = roles.map((role) => ({ id: role, role }));
  let game = createGame({ preset: presets.igudin, players, rules: { quietRounds: 100, ties: 'nobody' }, seed: 'long' });
  const growthOver = (phases) => {
    const before = bytesOf(game);
    for (let left = phases; left > 0; left--) {
      for (const actor of roles) {
        for (const { ability } of legalActions(game, actor))
          game = submitAction(game, { actor, ability, targets: [ability === 'vote' ? actor : 'citizen'] });
      }
      game = applyCommand(game, { type: 'resolve', phase: game.phase.id });
    }
    return bytesOf(game) - before;
  };
  const [early, , late] = [20, 120, 20].map(growthOver);
  expect(late).toBeLessThan(1.02 * early);
});
