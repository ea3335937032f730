// Two roles that play differently have different cards. Each field that the schema of presets has is given several
// values in turn, somewhere in a preset, so a new effect, option or word is taken in unasked.
import fc from 'fast-check';
import { checkSetup } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import * as presets from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { groupBy } from '../../src/model/collections';
import { presetJsonSchema } from '../../scripts/preset-schema';
import { randomRules } from './random-rules';
import { runs, seed } from './settings';
import { playsAlike, UNTOLD } from './true-cards';

const narrators = ['en', 'ru'].map((language) => createNarrator({ language }));
const { $defs, properties: root } = presetJsonSchema;
const PARTS = ['roles', 'factions', 'abilities', 'effects'];

const nameOf = (schema) => schema.$ref?.split('/').at(-1);

/** The plain schemas that one stands for. */
const waysOf = (schema) => (schema.$ref ? waysOf($defs[nameOf(schema)]) : (schema.anyOf?.flatMap(waysOf) ?? [schema]));

/** The schema of every field that a card must tell, with a name such as `attack.kind`. */
const FIELDS = new Map();

function addFields(schema, holder) {
  if (nameOf(schema) === 'effect') return;
  const owner = ['ability', 'condition', 'who'].find((def) => def === nameOf(schema)) ?? holder;
  for (const { items, properties = {} } of waysOf(schema)) {
    if (items) addFields(items, owner);
    for (const [key, field] of Object.entries(properties)) {
      const name = `${owner}.${key}`;
      if (FIELDS.has(field) || UNTOLD.includes(name) || UNTOLD.includes(key)) continue;
      FIELDS.set(field, name);
      addFields(field, key === 'as' ? 'which-role' : name);
    }
  }
}

addFields($defs.condition, 'condition');
addFields(root.roles, 'role');
addFields(root.factions, 'faction');
for (const [def, schema] of Object.entries($defs)) if (def.endsWith('-effect')) addFields(schema, def.slice(0, -7));

/** Whether a term is empty, or counts with no bound. It always holds, so nothing in it matters. */
const isVacuous = (part, key) =>
  (key !== 'targets' && ['{}', '{"from":1}'].includes(JSON.stringify(part))) ||
  (key === 'count' && part.of && !(part.atLeast ?? part.atMost));
const hasVacuous = (part, key) =>
  typeof part === 'object' &&
  (isVacuous(part, key) || Object.entries(part).some(([name, each]) => hasVacuous(each, name)));

/** Every place in a part where a field may stand, with the parts that hold it, the innermost first. */
function* placesIn(schema, part, path, holders = []) {
  if (typeof part !== 'object' || part.description || isVacuous(part, path.at(-1))) return;
  const ways = waysOf(nameOf(schema) === 'effect' ? $defs[`${part.type}-effect`] : schema);
  const { items, properties = {} } = ways.find(({ type }) => type === (Array.isArray(part) ? 'array' : 'object')) ?? {};
  if (items) for (const [index, item] of part.entries()) yield* placesIn(items, item, [...path, index], holders);
  for (const [key, field] of Object.entries(properties).filter(([, field]) => FIELDS.has(field))) {
    yield { field, value: part[key], path: [...path, key], holders: [part, ...holders] };
    if (key in part) yield* placesIn(field, part[key], [...path, key], [part, ...holders]);
  }
}

/** The values of a field that are single words or numbers, and a condition. */
function plainValues(schema, ids) {
  if (nameOf(schema) === 'condition') return [{ side: 'town' }];
  const ways = waysOf(schema);
  return ways.flatMap((way) => {
    if (way.enum ?? way.const) return way.enum ?? [way.const];
    if (way.additionalProperties && !way.properties) return [{ en: 'Crown' }];
    if (way.type === 'array') return ways.length > 1 ? [] : plainValues(way.items, ids).map((item) => [item]);
    const numbers = way.maximum === 1 ? [0.25, 0.5] : [1, 2, 3];
    return { boolean: [true, false], string: ids, integer: numbers, number: numbers }[way.type] ?? [];
  });
}

function changed(part, [key, ...rest], value) {
  const own = rest.length > 0 ? changed(part[key], rest, value) : value;
  if (Array.isArray(part)) return part.with(key, own);
  return Object.fromEntries(Object.entries({ ...part, [key]: own }).filter(([, each]) => each !== undefined));
}

/** A small preset around one part of another, which is quick to word. Its inquirer makes tags and `like` matter. */
function around({ preset, path: [list, index, ...rest] }, elsewhere) {
  const part = preset[list][index];
  const { id, factions, stages, groups, rules, abilities, effects } = preset;
  const text = JSON.stringify([part, abilities, effects]);
  const others = preset.roles.filter((role, at) => role !== part && (at < 2 || text.includes(`"${role.id}"`)));
  const ids = [others, factions, stages, groups].flatMap((parts = []) => parts.slice(-2).map((each) => each.id));
  const tag = [...ids, ...(rest[0] === 'tags' ? new Set(elsewhere.flat()) : [])];
  const faction = list === 'factions' ? part.id : factions[0].id;
  const inquirer = { id: 'inquirer', faction, traits: [{ type: 'win', if: { tag, like: [...ids, part.like ?? id] } }] };
  const roles = [
    list === 'roles' ? part : [],
    { id: 'member', faction },
    inquirer,
    others.map(({ id, faction }) => ({ id, faction })),
  ].flat();
  return {
    ids,
    ruleset: { id, factions, stages, groups, rules, abilities, effects, roles },
    path: [list, list === 'roles' ? 0 : index, ...rest],
  };
}

/** The cards on which a part shows. A value may be so wrong that there are none. */
function cardsOf(ruleset, [list]) {
  const isTable = list === 'abilities' || list === 'effects';
  try {
    return narrators.map((narrator) =>
      isTable ? narrator.tableCard({ ruleset }) : narrator.roleCard({ ruleset }, ruleset.roles[0].id),
    );
  } catch (error) {
    if (checkSetup({ preset: ruleset }).errors.length === 0) throw error;
  }
}

const rounds = Math.ceil(runs / 3);
let draws = seed;
const some = (items, numRuns) =>
  items.length <= numRuns
    ? items
    : fc.sample(fc.noBias(fc.nat(items.length - 1)), { seed: draws++, numRuns }).map((at) => items[at]);

/** Tries a field in one place: without it, as it is, with plain values, and with one that it has elsewhere. */
function trial(name, place, elsewhere) {
  const { ruleset, path, ids } = around(place, elsewhere);
  const values = [
    undefined,
    place.value,
    ...some(plainValues(place.field, ids), 2),
    ...(path.at(-1) === 'targets' ? [] : some(elsewhere, 1)),
  ];
  const variants = [...new Map(values.map((value) => [JSON.stringify(value), value])).values()]
    .filter((value) => !hasVacuous(value, path.at(-1)))
    .map((value) => ({ value, preset: Object.freeze(changed(ruleset, path, value)) }))
    .map((variant) => ({ ...variant, cards: cardsOf(variant.preset, path) }))
    .filter(({ cards }) => cards);
  const pairs = variants.flatMap((one, index) => variants.slice(0, index).map((other) => [one, other]));
  const alike = pairs.filter(([one, other]) => one.cards.some((card, language) => card === other.cards[language]));
  const where = `${JSON.stringify(place.holders[0])} at ${path.join('.')}`;
  const faults = alike
    .filter(([one, other]) => !playsAlike(name, { ...place, preset: ruleset }, [one.value, other.value]))
    .filter((pair) => pair.every(({ preset }) => checkSetup({ preset }).errors.length === 0))
    .map(([one, other]) => `${name} is ${JSON.stringify(one.value)} or ${JSON.stringify(other.value)} in ${where}`);
  return { isShown: alike.length < pairs.length, faults };
}

/** These have no required option, but checkSetup refuses them with none. */
const NEEDS = { grant: { traits: [{ type: 'unhealable' }] }, weight: { votes: 2 } };

/** Each effect that needs no option, and some that chance may leave out, in a role of its own. */
const bare = {
  ...presets.classic,
  roles: [
    ...Object.values($defs).flatMap(({ required, properties }) =>
      properties?.type?.const && required.length === 1
        ? { ...NEEDS[properties.type.const], type: properties.type.const }
        : [],
    ),
    { type: 'learn', roles: [{ of: 'nobody', where: { side: 'town' }, count: 2 }] },
    { type: 'only-if', if: { seems: { side: 'town' }, round: { to: 2 } } },
  ].map((effect, index) => ({
    id: `role-${index}`,
    faction: 'town',
    abilities: [{ id: 'act', priority: 10, targets: { count: 2 }, effects: [effect] }],
  })),
};

const generated = fc.sample(randomRules, { seed, numRuns: 4 * runs });

test('every field of the shipped roles and of generated ones shows on their cards, in both languages', () => {
  const places = [...Object.values(presets), bare, ...generated].flatMap((preset) =>
    PARTS.flatMap((part) => [...placesIn(root[part], preset[part], [part])].map((place) => ({ ...place, preset }))),
  );
  const byField = groupBy(places, ({ field }) => field);
  const [unshown, faults] = [[], []];
  for (const [field, name] of FIELDS) {
    const own = byField.get(field) ?? [];
    const elsewhere = own.flatMap(({ value }) => (typeof value === 'object' ? [value] : []));
    const origins = [...groupBy(own, ({ preset }) => preset.id === 'random').values()];
    const trials = some(
      origins.flatMap((all) => some(all, rounds)),
      rounds,
    ).map((place) => trial(name, place, elsewhere));
    // A field may be idle in the places that were drawn, but it must show somewhere.
    if (!trials.some(({ isShown }) => isShown) && !own.some((place) => trial(name, place, elsewhere).isShown))
      unshown.push(name);
    faults.push(...trials.flatMap((each) => each.faults));
  }
  expect({ unshown, faults }).toEqual({ unshown: [], faults: [] });
});

test.each(narrators)(
  'no two effects have one card, and no sentence of a generated card is long: language %#',
  (narrator) => {
    const cardsIn = (preset) => {
      const context = Object.freeze({ ruleset: Object.freeze({ ...preset }) });
      return preset.roles.map(({ id }) => narrator.roleCard(context, id));
    };
    const rules = cardsIn(bare).map((card) => card.slice(card.indexOf('•')));
    expect(rules.filter((rule, index) => rules.indexOf(rule) < index)).toEqual([]);
    const sentences = generated.flatMap(cardsIn).flatMap((card) => card.split(/\n|\. /));
    expect(sentences.filter(({ length }) => length > 300)).toEqual([]);
  },
);
