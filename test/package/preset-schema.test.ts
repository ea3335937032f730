import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, inject, test } from 'vitest';

const installed = createRequire(join(inject('project'), 'package.json'));
const { checkSetup, definePreset } = installed('mafia-engine');
const presets = installed('mafia-engine/presets');
const { santa } = presets;

const validate = new Ajv({ strict: true }).compile(installed('mafia-engine/preset.schema.json'));

function problemsOf(preset: unknown) {
  return validate(JSON.parse(JSON.stringify(preset))) ? [] : validate.errors;
}

const withRole = (fields: object) => ({ ...santa, roles: [...santa.roles, { id: 'new', faction: 'town', ...fields }] });
const withAbility = (fields: object) =>
  withRole({ abilities: [{ id: 'act', priority: 0, targets: {}, effects: [], ...fields }] });
const withEffect = (effect: object) => withAbility({ effects: [effect] });

test.each(Object.keys(presets))('%s fits the schema', (name) => {
  expect(problemsOf(presets[name])).toEqual([]);
});

test.each([
  ['a `$schema` key', { $schema: './node_modules/mafia-engine/dist/preset.schema.json', ...santa }],
  ['a built-in effect with its options', withEffect({ type: 'attack', only: ['doctor'], suicidal: true })],
  ['a custom effect with any options', withEffect({ type: 'curse', nights: 2, on: [{ who: null }] })],
])('the schema and the engine both accept %s', (_, preset) => {
  expect(problemsOf(preset)).toEqual([]);
  expect(definePreset(preset).id).toBe('santa');
});

test.each([
  ['a preset without roles', { ...santa, roles: undefined }],
  ['an unknown field', { ...santa, rulez: {} }],
  ['an unknown value of a rule', { ...santa, rules: { ties: 'duel' } }],
  ['an empty id', withRole({ id: '' })],
  ['a name that is no table of languages', withRole({ name: 'New' })],
  ['too many roles', { ...santa, roles: Array.from({ length: 257 }, (_, n) => ({ id: `r${n}`, faction: 'town' })) }],
  ['a fractional number of uses', withAbility({ uses: 1.5 })],
  ['an effect without a type', withEffect({ suicidal: true })],
  ['an unknown option of a built-in effect', withEffect({ type: 'block', nights: 2 })],
  ['a wrong type in an option of a built-in effect', withEffect({ type: 'attack', suicidal: 'yes' })],
  ['a missing option of a built-in effect', withRole({ traits: [{ type: 'goal' }] })],
  ['an array directly inside an array', withEffect({ type: 'curse', on: [[1]] })],
])('the schema and the engine both refuse %s', (_, preset) => {
  expect(problemsOf(preset)).not.toEqual([]);
  expect(checkSetup({ preset }).errors).not.toEqual([]);
});
