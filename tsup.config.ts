import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', roles: 'src/roles/index.ts', presets: 'src/presets/index.ts' },
  format: ['esm', 'cjs'],
  // Without splitting, each CJS entry would get its own copy of RuleError and of the caches.
  splitting: true,
  // This has Rollup write the CJS build. Otherwise Sucrase does, and turns each `?.` into a slow helper call.
  treeshake: true,
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
