import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Options } from 'tsup';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

/** A package's licence, and from `notices` those of any work that it includes and does not credit there. */
function licenceOf(folder: string): string {
  const { name, version } = JSON.parse(read(folder, 'package.json')) as { name: string; version: string };
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence file, so the build may not copy it in.`);
  const notice = `scripts/notices/${name}.txt`;
  const texts = [`# ${name}`, `${name}@${version}`, read(folder, file), ...(existsSync(notice) ? [read(notice)] : [])];
  return `${texts.map((text) => text.trim()).join('\n\n')}\n`;
}

/** Writes the licences of the packages that the build copies in, which ask to go with their code. */
export const bundledLicences: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'bundled-licences',
  setup(build) {
    build.onEnd(({ metafile, outputFiles }) => {
      const paths = Object.keys(metafile?.inputs ?? {});
      const folders = new Set(paths.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
      const text = [...folders].sort().map(licenceOf).join('\n');
      outputFiles?.push({ path: resolve('dist/LICENSES.txt'), contents: Buffer.from(text), hash: '', text });
    });
  },
};
