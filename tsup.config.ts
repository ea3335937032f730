import { writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { plainConfusables } from './scripts/confusables';
import { listEffectWords } from './scripts/effect-words';
import { entries } from './scripts/entries';
import { bundledLicences } from './scripts/licences';
import { presetJsonSchema } from './scripts/preset-schema';
import { pureDefinitions } from './scripts/pure';

listEffectWords();

export default defineConfig({
  entry: entries,
  format: ['esm', 'cjs'],
  target: 'es2022',
  // Without splitting, each CJS entry would get its own copy of RuleError and of the caches.
  splitting: true,
  // This has Rollup write the CJS build. Otherwise Sucrase does, which slows each `?.` and miscompiles private fields.
  treeshake: true,
  // tsup copies in whatever is not a dependency, which is how ESM-only packages reach those who `require` under Jest.
  esbuildPlugins: [bundledLicences, plainConfusables],
  plugins: [pureDefinitions],
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  onSuccess: () => writeFile('dist/preset.schema.json', JSON.stringify(presetJsonSchema, null, 2)),
});
