import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';
import { listEffectWords } from './scripts/effect-words';

listEffectWords();

const source = fileURLToPath(new URL('src', import.meta.url));

const toSource = [
  { find: /^mafia-engine$/, replacement: `${source}/index.ts` },
  { find: /^mafia-engine\/(\w+)$/, replacement: `${source}/$1/index.ts` },
];

export default defineConfig(({ mode }) => ({
  // Tests import the package by its public entry points, as users do. Unmapped, those lead to the build.
  resolve: { alias: mode === 'built' ? [] : toSource },
  test: {
    include: ['test/**/*.test.ts'],
    // These need tools of their own: see `npm run test:package`.
    exclude: [...defaultExclude, 'test/package/**'],
    // The engine has no global state, so files may share a worker.
    isolate: false,
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
    execArgv: [
      // Whole games make much short-lived garbage, which a larger nursery collects less often.
      '--max-semi-space-size=128',
      // Node 20 spends a sixth of the run optimising code that soon goes cold. Later versions lack this flag.
      ...(process.version.startsWith('v20.') ? ['--interrupt-budget=1000000'] : []),
    ],
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 120_000,
    coverage: { include: ['src/**/*.ts'], reportOnFailure: true, thresholds: { lines: 95, branches: 95 } },
  },
}));
