import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { entries } from './entries';
import { checkout, newProject, run, tool } from './shell';

const project = inject('project');
const TESTING = 'mafia-engine/testing';
const PROGRAMS = ['import.mjs', 'require.cjs'];
const MODULE_SYSTEMS = [
  { module: 'nodenext', extension: 'mts' },
  { module: 'node16', extension: 'cts' },
  { module: 'preserve', extension: 'ts' },
];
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

function expectSameExports(folder: string, entry: string) {
  const namesIn = (type: string, loaded: string) =>
    run(folder, 'node', `--input-type=${type}`, '-e', `console.log(Object.keys(${loaded}).sort().join())`);
  expect(namesIn('commonjs', `require('${entry}')`)).toBe(namesIn('module', `await import('${entry}')`));
}

/** Compiles `typed.ts` and these entries, with the package's own declarations checked too. */
function expectToCompile(folder: string, entryNames: string[], { extension, module }: (typeof MODULE_SYSTEMS)[number]) {
  const [typed, everything] = [`program.${extension}`, `entries.${extension}`];
  copyFileSync(join(folder, 'typed.ts'), join(folder, typed));
  writeFileSync(join(folder, everything), entryNames.map((name, n) => `export * as e${n} from '${name}';\n`).join(''));
  const options = ['--noEmit', '--strict', '--target', 'es2022', '--module', module];
  expect(run(folder, join(checkout, 'node_modules/.bin/tsc'), ...options, typed, everything)).toBe('');
}

describe('installed from the tarball, without fast-check', () => {
  const standalone = entries.map(({ name }) => name).filter((name) => name !== TESTING);

  test('does not bring it in', () => {
    expect(existsSync(join(project, 'node_modules/fast-check'))).toBe(false);
  });

  test.each(PROGRAMS)('resolves a night in %s', (program) => {
    expect(run(project, 'node', program)).toBe(MORNING);
  });

  test.each(standalone)('%s has the same exports in ESM and CJS', (name) => expectSameExports(project, name));

  test.each(MODULE_SYSTEMS)('compiles under module $module', (system) => expectToCompile(project, standalone, system));
});

describe(`${TESTING}, installed beside fast-check`, () => {
  let withPeer: string;
  beforeAll(() => {
    const peer = `fast-check@${manifest.devDependencies['fast-check']}`;
    withPeer = newProject(join(inject('scratch'), 'with-peer'), inject('tarball'), peer);
  });

  test('has the same exports in ESM and CJS', () => expectSameExports(withPeer, TESTING));

  test.each(MODULE_SYSTEMS)('compiles under module $module', (system) => expectToCompile(withPeer, [TESTING], system));
});

describe('installed from a git URL, at the last commit', () => {
  let fromGit: string;
  beforeAll(() => {
    fromGit = newProject(join(inject('scratch'), 'from-git'), `git+${pathToFileURL(checkout)}`);
  });

  test.each(PROGRAMS)('resolves a night in %s', (program) => {
    expect(run(fromGit, 'node', program)).toBe(MORNING);
  });
});
