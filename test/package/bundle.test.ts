import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, inject, test } from 'vitest';
import { bundlers } from './bundlers';

const BUDGET_BYTES = 95_000;
const ENGINE =
  'createGame, submitAction, resolveNight, resolveDay, legalActions, viewFor, removePlayer, loadGame, RuleError, isRuleError';

const installed = createRequire(join(inject('project'), 'package.json'));
const presets = installed('mafia-engine/presets');
const roles = installed('mafia-engine/roles');

const rolesOf = (family: string) => Object.values(roles[family]).filter((role) => role?.faction);
const families = Object.keys(roles).filter((name) => rolesOf(name).length > 0);
const modifiers = Object.keys(roles).filter((name) => typeof roles[name] === 'function');
const allIds = [...Object.values(presets), ...families.flatMap(rolesOf)].map(({ id }) => id);

/** The ids of the roles and presets that some code or JSON defines. */
const idsIn = (text: string) => new Set(allIds.filter((id) => new RegExp(`\\bid"?: ?["']${id}["']`).test(text)));

const modifiersIn = (code: string) =>
  modifiers.filter((name) => new RegExp(`^(var|const|function) ${name}\\b`, 'm').test(code));

/** The ids of the roles that some code derives others from. */
const basesIn = (code: string) =>
  [...code.matchAll(/deriveRole\(\s*([\w$]+)/g)].flatMap(
    ([, name]) => new RegExp(`\\b${name.replace('$', '\\$')} = [^;]*?\\bid: ["']([^"']+)`).exec(code)?.[1] ?? [],
  );

/** A bundle must hold all of these definitions and no others, but for the roles that they derive from. */
function expectOnly(definitions: unknown, bundle: string) {
  const own = idsIn(JSON.stringify(definitions));
  const bases = basesIn(bundle);
  expect(new Set([...idsIn(bundle)].filter((id) => own.has(id) || !bases.includes(id)))).toEqual(own);
}

describe.each(Object.entries(bundlers))('a bundle made by %s', (_, bundle) => {
  test.each(Object.keys(presets))('of the preset %s holds no other preset or role', async (name) => {
    expectOnly(presets[name], await bundle(`export { ${name} } from 'mafia-engine/presets';`));
  });

  test('of the playing functions holds nothing that only findPlayer needs', async () => {
    // From the table of look-alikes, the Russian endings and the finder.
    const traces = [/"rn"/, /DECLENSIONS/, /"mistyped"/];
    const [playing, finding] = [
      await bundle(`export { ${ENGINE} } from 'mafia-engine';`),
      await bundle(`export { findPlayer } from 'mafia-engine';`),
    ];
    expect(traces.filter((trace) => trace.test(finding))).toEqual(traces);
    expect(traces.filter((trace) => trace.test(playing))).toEqual([]);
  });

  test('of the playing functions holds none of the words that narration brings in', async () => {
    // From an effect's card, from the language of conditions, from the catalogues, and from the packages that parse and decline.
    const traces = ['Stops every action of', 'somebody visits', 'Nobody died', 'onopentagname', 'inclineFirstname'];
    const [playing, narrating] = [
      await bundle(`export { ${ENGINE} } from 'mafia-engine';`),
      await bundle(`export { createNarrator } from 'mafia-engine/narration';`),
    ];
    expect(traces.filter((trace) => narrating.includes(trace))).toEqual(traces);
    expect(traces.filter((trace) => playing.includes(trace))).toEqual([]);
    expect(playing).not.toMatch(/[а-я]{4}|(\\u04\w\w){4}/);
  });

  test.each(families)('of the family %s holds no other family, and no modifier that it does not use', async (name) => {
    const code = await bundle(`export { ${name} } from 'mafia-engine/roles';`);
    expectOnly(rolesOf(name), code);
    const unused = modifiersIn(code).filter((modifier) => !new RegExp(`[,(]\\s*${modifier}\\b`).test(code));
    expect(unused).toEqual([]);
  });

  test.each(modifiers)('of the modifier %s holds no other, and no role', async (name) => {
    const code = await bundle(`export { ${name} } from 'mafia-engine/roles';`);
    expect(modifiersIn(code)).toEqual([name]);
    expect([...idsIn(code)]).toEqual([]);
  });
});

async function sizeWithSanta(exported: string): Promise<number> {
  const code = `export ${exported} from 'mafia-engine'; export { santa } from 'mafia-engine/presets';`;
  const { length } = gzipSync(await bundlers.esbuild(code, { minify: true }), { level: 9 });
  console.log(`${length} bytes, minified and gzipped: santa and ${exported} from mafia-engine`);
  return length;
}

test('all that deals, plays, shows and loads a game, with santa and every dependency, fits the budget', async () => {
  expect(await sizeWithSanta(`{ ${ENGINE} }`)).toBeLessThanOrEqual(BUDGET_BYTES);
});
