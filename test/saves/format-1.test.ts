// Games saved in format 1 must open, and play on to the same end, in every later version. Never regenerate them.
// A file has three lines of JSON: the game, the commands that remain, and the end.
import { readdirSync, readFileSync } from 'node:fs';
import { applyCommand, loadGame } from 'mafia-engine';
import * as presets from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { outOf } from '../support/table';

const folder = new URL('format-1/', import.meta.url);
const saves = readdirSync(folder).map((file) => {
  const lines = readFileSync(new URL(file, folder), 'utf8').trim().split('\n');
  const [save, commands, end] = lines.map((line) => JSON.parse(line));
  return { file, save, commands, end };
});

test.each(saves)('$file opens and plays on to its end', ({ save, commands, end }) => {
  const game = commands.reduce((now, command) => applyCommand(now, command), loadGame(save));
  expect({ outcome: game.outcome, out: outOf(game) }).toEqual(end);
  expect(loadGame(game)).toEqual(game);
});

test('every preset has a save', () => {
  expect(new Set(saves.map(({ save }) => save.ruleset.id))).toEqual(new Set(Object.keys(presets)));
});
