import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { examples, filesOf, moduleOf, pages, read, root } from './sources';

const samples = [...pages.map((name) => ({ name, markdown: read(name) })), ...examples]
  .map(({ name, markdown }) => ({
    name,
    compiled: moduleOf(markdown, 'ts', 'ts no-run'),
    run: moduleOf(markdown, 'ts'),
    files: filesOf(markdown),
  }))
  .filter(({ compiled }) => compiled);

let folder: string;
let program: ts.Program;

const fileOf = (name: string, use: string) => join(folder, `${name.replace(/\W/g, '-')}.${use}.ts`);

beforeAll(() => {
  // Inside the checkout, where the samples' imports resolve.
  mkdirSync(join(root, 'reports'), { recursive: true });
  folder = mkdtempSync(join(root, 'reports/samples-'));
  for (const { name, compiled, run } of samples) {
    writeFileSync(fileOf(name, 'compiled'), compiled);
    writeFileSync(fileOf(name, 'run'), run);
  }
  for (const { name, content } of samples.flatMap(({ files }) => files)) writeFileSync(join(folder, name), content);
  const { options } = ts.parseJsonConfigFileContent(JSON.parse(read('tsconfig.json')), ts.sys, root);
  program = ts.createProgram(
    samples.map(({ name }) => fileOf(name, 'compiled')),
    { ...options, types: ['node'], moduleDetection: ts.ModuleDetectionKind.Force },
  );
}, 120_000);

afterAll(() => rmSync(folder, { recursive: true }));

function typeErrors(name: string): string[] {
  const file = program.getSourceFile(fileOf(name, 'compiled'));
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
    ({ start, messageText }) =>
      `line ${file.getLineAndCharacterOfPosition(start).line + 1}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
  );
}

describe.each(samples.map(({ name }) => name))('the code in %s', (name) => {
  test('compiles', () => expect(typeErrors(name)).toEqual([]));

  test('runs', async ({ onTestFinished }) => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    await import(fileOf(name, 'run'));
  });
});

test('every @example has a ts block, so that none escapes these tests', () => {
  const checked = samples.map(({ name }) => name);
  expect(examples.filter(({ name }) => !checked.includes(name)).map(({ name }) => name)).toEqual([]);
});
