// Prints the table of odds in docs/simulation.md: npx tsx docs/examples/balance-table.ts
import type { Preset } from 'mafia-engine';
import { classic, igudin, santa, sport, werewolf } from 'mafia-engine/presets';
import { simulate } from 'mafia-engine/simulation';

const presets: Preset[] = [santa, igudin, classic, werewolf, sport];
const sizes = [5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 24, 27, 32, 40, 50, 60];
const games = 1000;

/** The town's share of the games, and how many players are against it. */
function cell(preset: Preset, players: number): string {
  if (!preset.lineups || players < preset.lineups.min || players > preset.lineups.max) return '';
  const { wins, lineup } = simulate({ preset, players, games, seed: 'odds' });
  const hostiles = preset.roles
    .filter(({ faction }) => preset.factions.some(({ id, kind }) => id === faction && kind === 'hostile'))
    .reduce((sum, { id }) => sum + (lineup[id] ?? 0), 0);
  return `${Math.round((100 * (wins.town ?? 0)) / games)}% (${hostiles})`;
}

const print = (cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);
print(['Players', ...presets.map(({ id }) => `\`${id}\``)]);
print(['--:', ...presets.map(() => '--:')]);
for (const players of sizes) print([players, ...presets.map((preset) => cell(preset, players))]);
