// `npx vitest run test/scenarios/fixtures -t roles/jester` plays one file.
import { readdirSync, readFileSync } from 'node:fs';
import { playScenario, scenarios } from 'mafia-engine/testing';
import { describe, expect, test } from 'vitest';

const folder = new URL('../../src/testing/scenario/fixtures/', import.meta.url);
const files = readdirSync(folder, { recursive: true })
  .filter((path) => path.endsWith('.json'))
  .map((path) => [path.replace('.json', ''), JSON.parse(readFileSync(new URL(path, folder), 'utf8'))]);

describe.each(files)('%s', (_, own) => {
  for (const scenario of own) test(scenario.name, () => void playScenario(scenario));
});

test('the package exports the scenarios of every file', () => {
  const namesOf = (all) => all.map(({ name }) => name).sort();
  expect(namesOf(scenarios)).toEqual(namesOf(files.flatMap(([, own]) => own)));
});

test('a role has a seat in every scenario of its file', () => {
  const strays = files
    .filter(([path]) => path.startsWith('roles'))
    .flatMap(([path, own]) =>
      own.filter(({ players }) => !players.some((seat) => path.endsWith(`/${seat.split(':').at(-1)}`))),
    );
  expect(strays.map(({ name }) => name)).toEqual([]);
});
