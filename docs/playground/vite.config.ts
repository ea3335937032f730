import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const library = fileURLToPath(new URL('../../src', import.meta.url));

export default defineConfig({
  base: './',
  plugins: [react()],
  resolve: {
    alias: [{ find: /^mafia-engine(\/(?:presets|narration|simulation))?$/, replacement: `${library}$1/index.ts` }],
  },
  server: { fs: { allow: ['../..'] } },
  // Generous, because a wait ends as soon as its condition holds.
  test: { testTimeout: 300_000, hookTimeout: 120_000, expect: { poll: { timeout: 60_000 } }, fileParallelism: false },
});
