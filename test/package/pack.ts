import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { checkout, newProject, run } from './shell';

/** Packs the library once, and installs it outside the checkout, where none of our own dependencies can be found. */
export default function pack({ provide }: TestProject) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'mafia-engine-')));
  const [{ filename, files }] = JSON.parse(run(checkout, 'npm', 'pack', '--json', '--pack-destination', scratch));
  const tarball = join(scratch, filename);
  provide('scratch', scratch);
  provide('tarball', tarball);
  provide(
    'packedFiles',
    files.map(({ path }) => path),
  );
  provide('project', newProject(join(scratch, 'project'), tarball));
  return () => rmSync(scratch, { recursive: true });
}
