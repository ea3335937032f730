// Splits a run among all cores: npx tsx docs/examples/balance.ts [preset] [players] [games]
import { SingleBar } from 'cli-progress';
import * as presets from 'mafia-engine/presets';
import { mergeSimulations, type Rate, type SimulateOptions, type Simulation } from 'mafia-engine/simulation';
import { Piscina } from 'piscina';

const PART = 500;

const [name = 'santa', players = '27', total = '10000'] = process.argv.slice(2);
const preset = Object.values(presets).find(({ id }) => id === name);
if (!preset) throw new Error(`Pick a preset from: ${Object.keys(presets).join(', ')}.`);
const games = Number(total);

const pool = new Piscina<SimulateOptions, Simulation>({
  filename: new URL('balance-worker.ts', import.meta.url).href,
});
const bar = new SingleBar({});
bar.start(games, 0);

const parts = await Promise.all(
  Array.from({ length: Math.ceil(games / PART) }, async (_, index) => {
    const first = index * PART;
    const options = { preset, players: Number(players), seed: 'balance', first, games: Math.min(PART, games - first) };
    const part = await pool.run(options);
    bar.increment(part.games);
    return part;
  }),
).finally(() => bar.stop());

const result = mergeSimulations(parts);
const percent = (share: number) => (100 * share).toFixed(1);
const words = ({ rate, low, high }: Rate) => `${percent(rate)}% (${percent(low)} to ${percent(high)})`;
for (const [faction, rate] of Object.entries(result.factions)) console.log(`${faction}: ${words(rate)}`);
console.log(`draws: ${percent(result.draws / result.games)}%`);
console.log(`rounds: ${result.meanLength.toFixed(1)}`);
