// Prints the table of odds in docs/simulation.md: npx tsx docs/examples/balance-table.ts
import type { Preset } from 'mafia-engine';
import * as all from 'mafia-engine/presets';
import { simulate } from 'mafia-engine/simulation';

const scaled: Preset[] = [all.santa, all.igudin, all.classic, all.werewolf, all.normal, all.telegram];
const sizes = [5, 6, 7, 8, 9, 10, 12, 14, 16, 20, 24, 32, 40];
const games = 400;

/** The presets whose own rules fix their lineups, each with its sizes. */
const setUps = [
  all.newD3,
  all.matrix6,
  all.c9PlusPlus,
  all.friendsAndEnemies,
  all.whiteFlag,
  all.nightless,
  all.loversMafia,
];
const fixed: [Preset, number[]][] = [
  [all.sport, [10]],
  [all.langrensha, [9, 12]],
  [all.aiwolf, [5, 9, 13, 15]],
  ...setUps.map((preset): [Preset, number[]] => [preset, [preset.lineups?.min ?? 0]]),
];

/** The town's share of the games, and how many players are against it. */
function cell(preset: Preset, players: number, withHostiles = true): string {
  if (!preset.lineups || players < preset.lineups.min || players > preset.lineups.max) return '';
  const { wins, lineup } = simulate({ preset, players, games, seed: 'odds' });
  const hostiles = preset.roles
    .filter(({ faction }) => preset.factions.some(({ id, kind }) => id === faction && kind === 'hostile'))
    .reduce((sum, { id }) => sum + (lineup[id] ?? 0), 0);
  return `${Math.round((100 * (wins.town ?? 0)) / games)}%${withHostiles ? ` (${hostiles})` : ''}`;
}

const print = (cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);
print(['Players', ...scaled.map(({ id }) => `\`${id}\``)]);
print(['--:', ...scaled.map(() => '--:')]);
for (const players of sizes) print([players, ...scaled.map((preset) => cell(preset, players))]);

console.log();
print(['Preset', "The town's share"]);
print(['--', '--']);
for (const [preset, own] of fixed)
  print([`\`${preset.id}\``, own.map((players) => `${cell(preset, players, false)} with ${players}`).join(', ')]);
