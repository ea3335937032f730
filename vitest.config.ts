import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('src', import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import the package by its public entry points, as users do.
    alias: [
      { find: /^mafia-engine$/, replacement: `${source}/index.ts` },
      { find: /^mafia-engine\/(\w+)$/, replacement: `${source}/$1/index.ts` },
    ],
  },
  test: {
    include: ['test/**/*.test.ts'],
    // These need tools of their own: see `npm run test:package`.
    exclude: [...defaultExclude, 'test/package/**'],
    // The engine has no global state, so files may share a worker.
    isolate: false,
    testTimeout: 120_000,
    coverage: { include: ['src/**/*.ts'], reportOnFailure: true, thresholds: { lines: 95, branches: 95 } },
  },
});
