import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { entries } from './entries';
import { checkout, newProject, run, tool } from './shell';

const project = inject('project');
const MORNING = 'day-1 cat:dead\n';

describe('the tarball', () => {
  test('passes publint', () => {
    expect(run(project, tool('publint'), 'run', inject('tarball'), '--strict')).toContain('All good');
  });

  test('passes attw', () => {
    const report = run(project, tool('attw'), inject('tarball'), '--profile', 'node16', '--format', 'json');
    const { problems } = JSON.parse(report).analysis;
    expect(problems.filter(({ resolutionKind }) => resolutionKind !== 'node10')).toEqual([]);
  });

  test('holds the build and the papers, and nothing else', () => {
    const others = inject('packedFiles').filter((path) => !path.startsWith('dist/'));
    expect(others.sort()).toEqual(['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json']);
  });
});

describe('installed from the tarball', () => {
  test.each(['import.mjs', 'require.cjs'])('resolves a night in %s', (program) => {
    expect(run(project, 'node', program)).toBe(MORNING);
  });

  test.each(entries)('loads $name without fast-check, with the same exports in ESM and CJS', ({ name }) => {
    expect(existsSync(join(project, 'node_modules/fast-check'))).toBe(false);
    const namesIn = (type: string, loaded: string) =>
      run(project, 'node', `--input-type=${type}`, '-e', `console.log(Object.keys(${loaded}).sort().join())`);
    expect(namesIn('commonjs', `require('${name}')`)).toBe(namesIn('module', `await import('${name}')`));
  });

  test.each([
    ['mts', 'nodenext', 'nodenext'],
    ['cts', 'node16', 'node16'],
    ['ts', 'preserve', 'bundler'],
  ])('compiles in a .%s file under module %s, with its declarations checked', (extension, module, resolution) => {
    const [typed, everything] = [`program.${extension}`, `entries.${extension}`];
    copyFileSync(join(project, 'typed.ts'), join(project, typed));
    writeFileSync(
      join(project, everything),
      entries.map(({ name }, n) => `export * as e${n} from '${name}';\n`).join(''),
    );
    const options = [
      '--noEmit',
      '--strict',
      '--target',
      'es2022',
      '--module',
      module,
      '--moduleResolution',
      resolution,
    ];
    expect(run(project, join(checkout, 'node_modules/.bin/tsc'), ...options, typed, everything)).toBe('');
  });
});

describe('installed from a git URL, at the last commit', () => {
  let fromGit: string;
  beforeAll(() => {
    fromGit = newProject(join(inject('scratch'), 'from-git'), `git+${pathToFileURL(checkout)}`);
  });

  test.each(['import.mjs', 'require.cjs'])('resolves a night in %s', (program) => {
    expect(run(fromGit, 'node', program)).toBe(MORNING);
  });
});
