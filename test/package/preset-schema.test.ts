import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, inject, test } from 'vitest';

const installed = createRequire(join(inject('project'), 'package.json'));
const { checkSetup } = installed('mafia-engine');
const presets = installed('mafia-engine/presets');
const roles = installed('mafia-engine/roles');
const { santa } = presets;

const validate = new Ajv({ strict: true }).compile(installed('mafia-engine/preset.schema.json'));

function problemsOf(preset: unknown) {
  return validate(JSON.parse(JSON.stringify(preset))) ? [] : validate.errors;
}

const isMalformed = (preset: unknown) => checkSetup({ preset }).errors.some(({ code }) => code === 'malformed');

const withRole = (fields: object) => ({ ...santa, roles: [...santa.roles, { id: 'new', faction: 'town', ...fields }] });
const withAbility = (fields: object) =>
  withRole({ abilities: [{ id: 'act', priority: 0, targets: {}, effects: [], ...fields }] });
const withEffect = (effect: object) => withAbility({ effects: [effect] });

test.each(Object.keys(presets))('%s fits the schema', (name) => {
  expect(problemsOf(presets[name])).toEqual([]);
});

const allRoles = Object.values(roles).flatMap((family) => Object.values(family).filter((role) => role?.faction));

test('every exported role fits the schema', () => {
  expect(allRoles.filter((role) => problemsOf({ ...santa, roles: [role] }).length > 0)).toEqual([]);
});

const picking = (choice: object) => ({ ...santa, lineups: { ...santa.lineups, picks: [{ of: [choice] }] } });
const withTrait = (trait: object) => withRole({ traits: [trait] });
const provided = (condition: object) => withEffect({ type: 'if', if: condition, do: [{ type: 'attack' }] });
const granting = (effect: object) =>
  withTrait({
    type: 'when',
    on: 'dawn',
    do: [{ type: 'grant', lasts: 2, abilities: [{ id: 'gift', priority: 0, targets: 'self', effects: [effect] }] }],
  });
const counting = (where: object) => provided({ not: { or: [{ count: { of: { where }, atLeast: 'voters' } }] } });

test.each([
  ['one role in a condition', provided({ role: 'doctor' })],
  ['several roles in a condition', provided({ role: ['doctor', 'maniac'] })],
  ['a condition deep inside others', counting({ faction: 'town' })],
  ['an effect in an ability that a trigger grants', granting({ type: 'protect', times: 1 })],
  ['a `$schema` key', { $schema: './node_modules/mafia-engine/dist/preset.schema.json', ...santa }],
  ['a built-in effect with its options', withEffect({ type: 'attack', only: ['doctor'], suicidal: true })],
  ['a role list', picking({ side: 'any', faction: 'mafia', category: ['killing', 'support'] })],
  ['a unique role that brings another', withRole({ unique: true, brings: { roles: [roles.werewolf.wildChild] } })],
  ['whispers and wills', { ...santa, rules: { whispers: 'secret', wills: true } }],
  ['a custom effect with any options', withEffect({ type: 'curse', nights: 2, on: [{ who: null }] })],
])('the schema and the engine both accept %s', (_, preset) => {
  expect(problemsOf(preset)).toEqual([]);
  expect(isMalformed(preset)).toBe(false);
});

test.each([
  ['a preset without roles', { ...santa, roles: undefined }],
  ['an unknown field', { ...santa, rulez: {} }],
  ['an unknown value of a rule', { ...santa, rules: { ties: 'duel' } }],
  ['an unknown side in a pick', picking({ side: 'mafia' })],
  ['an empty id', withRole({ id: '' })],
  ['a name that is no table of languages', withRole({ name: 'New' })],
  ['too many roles', { ...santa, roles: Array.from({ length: 257 }, (_, n) => ({ id: `r${n}`, faction: 'town' })) }],
  ['a fractional number of uses', withAbility({ uses: 1.5 })],
  ['an effect without a type', withEffect({ suicidal: true })],
  ['an unknown option of a built-in effect', withEffect({ type: 'block', nights: 2 })],
  ['a wrong type in an option of a built-in effect', withEffect({ type: 'attack', suicidal: 'yes' })],
  ['a missing option of a built-in effect', withRole({ traits: [{ type: 'goal' }] })],
  ['an empty list of roles in a condition', provided({ role: [] })],
  ['a chance above 1', provided({ chance: 2 })],
  ['an unknown field deep inside a condition', counting({ fraction: 'town' })],
  ['an unknown crowd', withEffect({ type: 'to', who: 'bystanders', do: [] })],
  ['an unknown moment', withTrait({ type: 'when', on: 'noon', do: [] })],
  ['a bad option in an ability that a trigger grants', granting({ type: 'protect', times: 'once' })],
  ['an array directly inside an array', withEffect({ type: 'curse', on: [[1]] })],
])('the schema and the engine both refuse %s', (_, preset) => {
  expect(problemsOf(preset)).not.toEqual([]);
  expect(isMalformed(preset)).toBe(true);
});

/** The path to every value in a preset, with its kind: the fields that lead to it from the nearest effect. */
function* placesIn(value, path: string[] = [], kind = ''): Generator<[kind: string, path: string[]]> {
  // The engine checks the effects of a role that another brings only once that role is in the preset.
  if (typeof value !== 'object' || (path.includes('brings') && 'type' in value)) return;
  for (const [key, part] of Object.entries(value)) {
    const inner = `${value.type ?? kind}.${Array.isArray(value) ? '#' : key}`;
    yield [inner, [...path, key]];
    yield* placesIn(part, [...path, key], inner);
  }
}

function replaced(preset: object, path: string[], value: unknown) {
  const copy = JSON.parse(JSON.stringify(preset));
  path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
  return copy;
}

test('the schema and the engine agree on junk in every kind of place that the presets and roles have', () => {
  const sources = [...Object.values(presets), ...allRoles.map((role) => ({ ...santa, roles: [role] }))];
  const places = new Map(
    sources.flatMap((preset) => [...placesIn(preset)].map(([kind, path]) => [kind, { preset, path }])),
  );
  const disputed = [...places].flatMap(([kind, { preset, path }]) =>
    [null, '', -0.5, 1e9, { unknown: 1 }].flatMap((junk) => {
      const damaged = replaced(preset, path, junk);
      return validate(damaged) === isMalformed(damaged) ? [`${kind}: ${JSON.stringify(junk)}`] : [];
    }),
  );
  expect(places.size).toBeGreaterThan(100);
  // That a default is one of its argument's options is no matter of shape, so only the engine checks it.
  expect(disputed.filter((each) => !each.endsWith('.argument.default: ""'))).toEqual([]);
});
