import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import * as esbuild from 'esbuild';
import { rollup } from 'rollup';
import * as vite from 'vite';
import { inject } from 'vitest';

const project = inject('project');

function entryOf(code: string): string {
  const path = join(project, `${randomUUID()}.mjs`);
  writeFileSync(path, code);
  return path;
}

/** Each bundles a user's module, with the installed library and its dependencies, for a browser. */
export const bundlers = {
  async esbuild(code: string, { minify = false } = {}) {
    const options = { bundle: true, minify, format: 'esm', write: false } as const;
    const { outputFiles } = await esbuild.build({ entryPoints: [entryOf(code)], ...options });
    return outputFiles[0].text;
  },

  async rollup(code: string) {
    const build = await rollup({ input: entryOf(code), plugins: [nodeResolve()] });
    const { output } = await build.generate({});
    return output[0].code;
  },

  async vite(code: string) {
    const build = { write: false, minify: false, lib: { entry: entryOf(code), formats: ['es'] } };
    const [{ output }] = await vite.build({ root: project, configFile: false, logLevel: 'error', build });
    return output[0].code;
  },
};
