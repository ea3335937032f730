// How often sampleGames explains a mid-game view, and how fast: node test/bench/search.js [views] [players]
import { replay, viewFor } from 'mafia-engine';
import * as presets from 'mafia-engine/presets';
import { randomPolicy, sampleGames, sensiblePolicy, simulate, simulateGame } from 'mafia-engine/simulation';

const [views = 50, size = 12] = process.argv.slice(2).map(Number);

function timed(task) {
  const before = process.cpuUsage();
  const result = task();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

/** A game of bots, cut somewhere in its last two thirds. */
function midGame(run, index) {
  const policy = index % 2 ? randomPolicy : sensiblePolicy;
  const { setup, commands } = simulateGame({ ...run, index, policy }).record;
  const share = (1 + (((index + 1) * 0.618) % 1) * 2) / 3;
  return replay({ setup, commands: commands.slice(0, share * commands.length) });
}

const table = {};
for (const preset of Object.values(presets)) {
  const run = { preset, players: Math.min(preset.lineups.max, Math.max(preset.lineups.min, size)), seed: 'search' };
  const games = Array.from({ length: views }, (_, index) => midGame(run, index));
  const tries = games.map((game, index) => {
    const living = game.players.filter(({ status }) => status === 'alive');
    const view = viewFor(game, living[index % living.length].id);
    return timed(() => sampleGames(view, { seed: `${index}` }).length);
  });
  const times = tries.map(({ ms }) => Math.round(ms)).sort((one, other) => one - other);
  const whole = timed(() => simulate({ ...run, games: 10 * views }));
  const rollouts = timed(() => games.map((from) => simulate({ from, games: 10, seed: 'search' })));
  table[preset.id] = {
    players: run.players,
    found: `${tries.filter(({ result }) => result > 0).length} of ${views}`,
    'median ms': times[views >> 1],
    'worst ms': times.at(-1),
    'a rollout, in whole games': Number((rollouts.ms / whole.ms).toFixed(2)),
  };
}
console.table(table);
