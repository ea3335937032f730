import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { relativeLinksIn } from '../docs/sources';
import { entries } from './entries';
import { checkout, newProject, run, tool } from './shell';

const project = inject('project');
const TESTING = 'mafia-engine/testing';
const PROGRAMS = ['import.mjs', 'require.cjs'];
const NEWEST = join(checkout, 'node_modules/typescript');
/** The version that the README promises. */
const OLDEST = join(import.meta.dirname, 'node_modules/oldest-typescript');
const MODULE_SYSTEMS = [
  { version: 'newest', compiler: NEWEST, module: 'nodenext', resolution: 'nodenext', extension: 'mts' },
  { version: 'newest', compiler: NEWEST, module: 'node16', resolution: 'node16', extension: 'cts' },
  { version: 'newest', compiler: NEWEST, module: 'preserve', resolution: 'bundler', extension: 'ts' },
  { version: 'oldest', compiler: OLDEST, module: 'nodenext', resolution: 'nodenext', extension: 'mts' },
  { version: 'oldest', compiler: OLDEST, module: 'commonjs', resolution: 'node', extension: 'ts' },
];
const COMPILES = 'compiles with the $version TypeScript under moduleResolution $resolution';
const MORNING = 'day-1 cat:dead\n';

describe('the tarball', () => {
  test('passes publint', () => {
    expect(run(project, tool('publint'), 'run', inject('tarball'), '--strict')).toContain('All good');
  });

  test('passes attw', () => {
    const report = run(project, tool('attw'), inject('tarball'), '--format', 'json');
    expect(JSON.parse(report).analysis.problems).toEqual([]);
  });

  test('has the licences of the packages that the build copies in', () => {
    const licences = readFileSync(join(project, 'node_modules/mafia-engine/dist/LICENSES.txt'), 'utf8');
    for (const name of ['@stablelib/sha256', 'leven', 'unhomoglyph'])
      expect(licences).toMatch(RegExp(`^${name}@\\d+\\.\\d+\\.\\d+$`, 'm'));
    expect(licences).toContain('Unicode, Inc.');
  });

  test('holds the build, the manual and the papers, and nothing else', () => {
    const others = inject('packedFiles').filter((path) => !/^(dist|docs)\//.test(path));
    expect(others.sort()).toEqual(['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json']);
  });

  test('has every file that its pages link to', () => {
    const packed = inject('packedFiles');
    const linked = packed
      .filter((path) => path.endsWith('.md'))
      .flatMap((page) => relativeLinksIn(page).map((link) => [page, link.replace(/#.*/, '')]))
      .map(([page, path]) => (path ? join(dirname(page), path) : page));
    expect(linked).toContain('docs/guides/chat.md');
    expect(linked.filter((path) => !packed.includes(path))).toEqual([]);
  });
});

function expectSameExports(folder: string, entry: string) {
  const namesIn = (type: string, loaded: string) =>
    run(folder, 'node', `--input-type=${type}`, '-e', `console.log(Object.keys(${loaded}).sort().join())`);
  expect(namesIn('commonjs', `require('${entry}')`)).toBe(namesIn('module', `await import('${entry}')`));
}

/** Compiles `typed.ts` and these entries, with the package's own declarations checked too. */
function expectToCompile(folder: string, entryNames: string[], system: (typeof MODULE_SYSTEMS)[number]) {
  const { compiler, extension, module, resolution } = system;
  const [typed, everything] = [`program.${extension}`, `entries.${extension}`];
  copyFileSync(join(folder, 'typed.ts'), join(folder, typed));
  writeFileSync(join(folder, everything), entryNames.map((name, n) => `export * as e${n} from '${name}';\n`).join(''));
  const options = ['--noEmit', '--strict', '--target', 'es2022', '--module', module, '--moduleResolution', resolution];
  // fast-check's own declarations import subpaths, which the old resolution cannot follow.
  if (resolution === 'node' && entryNames.includes(TESTING)) options.push('--skipLibCheck');
  expect(run(folder, 'node', join(compiler, 'bin/tsc'), ...options, typed, everything)).toBe('');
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

  test.each(MODULE_SYSTEMS)(COMPILES, (system) => expectToCompile(project, standalone, system));
});

describe(`${TESTING}, installed beside fast-check`, () => {
  let withPeer: string;
  beforeAll(() => {
    const peer = `fast-check@${manifest.devDependencies['fast-check']}`;
    withPeer = newProject(join(inject('scratch'), 'with-peer'), inject('tarball'), peer);
  });

  test('has the same exports in ESM and CJS', () => expectSameExports(withPeer, TESTING));

  // Unlike Node, Jest cannot `require` an ES module, so one ESM-only dependency would fail this.
  test('loads under Jest, as does every other entry, with no configuration', () => {
    const report = run(withPeer, tool('jest'), '--json', '--no-watchman', '--no-cache');
    expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: entries.length + 1 });
  });

  test.each(MODULE_SYSTEMS)(COMPILES, (system) => expectToCompile(withPeer, [TESTING], system));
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
