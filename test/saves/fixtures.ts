import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';

/** The lines of JSON in a file of this folder, which may be compressed. */
export function linesOf(path: string) {
  const bytes = readFileSync(new URL(path, import.meta.url));
  const text = (path.endsWith('.br') ? brotliDecompressSync(bytes) : bytes).toString();
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The fixtures of a save format. A file has three lines: the game, the commands that remain, and the end. */
export function fixturesOf(format: number) {
  return readdirSync(new URL(`format-${format}`, import.meta.url)).map((file) => {
    const [save, commands, end] = linesOf(`format-${format}/${file}`);
    return { file, save, commands, end };
  });
}
