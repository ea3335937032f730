import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { plain } from '../src/knowledge/names/text';

/** Names are compared in their plain form, so three fifths of Unicode's confusable characters can never be looked up. */
export const plainConfusables: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'plain-confusables',
  setup(build) {
    build.onLoad({ filter: /unhomoglyph[\\/]data\.json$/ }, ({ path }) => {
      const all = Object.entries(JSON.parse(readFileSync(path, 'utf8')) as Record<string, string>);
      const kept = all.filter(([character]) => plain(character).normalize('NFD').includes(character));
      return { contents: JSON.stringify(Object.fromEntries(kept)), loader: 'json' };
    });
  },
};
