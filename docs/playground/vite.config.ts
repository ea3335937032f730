import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const library = fileURLToPath(new URL('../../src', import.meta.url));

export default defineConfig({
  base: './',
  plugins: [react()],
  resolve: {
    alias: [{ find: /^mafia-engine(\/\w+)?$/, replacement: `${library}$1/index.ts` }],
  },
  // The page needs nearly all of the library at once, so splitting it would gain nothing.
  build: { chunkSizeWarningLimit: 1500 },
  server: { fs: { allow: ['../..'] } },
  // Generous, because a wait ends as soon as its condition holds.
  test: { testTimeout: 300_000, hookTimeout: 160_000, expect: { poll: { timeout: 20_000 } }, fileParallelism: false },
});
