import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';

const isObject = (value) => typeof value === 'object' && value !== null;

const AWKWARD = [null, true, 0, -1, 0.5, 2, 1e21, '', '__proto__', 'constructor', [], [[]], [null], {}];

/** Any JSON at all, with the values that break careless code drawn often. */
export const junk = fc.oneof(
  fc.constantFrom(...AWKWARD, JSON.parse('{"__proto__": {"id": "x"}}'), { toString: 1, valueOf: 1 }, { length: 1e9 }),
  fc.jsonValue({ maxDepth: 2 }),
);

const catalogues = new WeakMap();

/** Every field of a value at any depth, by its name. The items of a list stand under the list's name and `[]`. */
function catalogueOf(root) {
  if (!isObject(root)) return new Map([['', [root]]]);
  if (catalogues.has(root)) return catalogues.get(root);
  const fields = new Map([['', [root]]]);
  const visit = (value, name) => {
    for (const key of isObject(value) ? Object.keys(value) : []) {
      const field = nameOf(value, key, name);
      if (!fields.has(field)) fields.set(field, []);
      fields.get(field).push(value[key]);
      visit(value[key], field);
    }
  };
  visit(root, '');
  catalogues.set(root, fields);
  return fields;
}

const nameOf = (parent, key, parentName) => (Array.isArray(parent) ? `${parentName}[]` : key);
const DROP = Symbol('drop');

/** Ways to spoil one part. Most leave it well-formed, since those get past a schema. */
const HARMS = {
  drop: () => DROP,
  retype: ({ anything }) => anything,
  'take a namesake': ({ name, fields, pick }) => pick(fields.get(name) ?? [null]),
  'take any field': ({ fields, pick }) => pick(pick([...fields.values()])),
  nudge: ({ part, name, fields, pick }) => {
    if (typeof part === 'number') return pick([part + 1, part - 1, part * 2, 0, -part]);
    if (typeof part === 'boolean') return !part;
    if (Array.isArray(part)) return pick([part.toReversed(), part.slice(1), [...part, ...part.slice(0, 1)], []]);
    if (isObject(part)) return { ...part, ...pick(fields.get(name) ?? [null]) };
    return pick(pick([...fields.values()].filter((all) => all.includes(part)).concat([[null]])));
  },
  graft: ({ part, name, fields, pick }) => {
    if (Array.isArray(part)) return [...part, pick(fields.get(`${name}[]`) ?? [null])];
    const key = pick([...fields.keys()]);
    return isObject(part) ? { ...part, [key]: pick(fields.get(key)) } : [part];
  },
};

const blow = fc.record({
  harm: fc.constantFrom(...Object.keys(HARMS), 'nudge', 'take a namesake'),
  draws: fc.noBias(fc.array(fc.nat(9999), { minLength: 16, maxLength: 16 })),
  anything: junk,
});

/** One to three blows, for `damaged`. */
export const damage = fc.oneof(fc.tuple(blow), fc.tuple(blow), fc.array(blow, { minLength: 2, maxLength: 3 }));

/** A copy of a value with a part spoilt by each blow, and a note of what was done. Any field is as likely as its siblings. */
export function damaged(original, blows) {
  const fields = catalogueOf(original);
  const notes = [];
  const value = blows.reduce((whole, { harm, draws, anything }) => {
    let drawn = 0;
    const pick = (items) => items[draws[drawn++ % draws.length] % items.length];
    const spoil = (part, name, path) => {
      const keys = isObject(part) ? Object.keys(part) : [];
      if (keys.length === 0 || (path !== '' && pick([true, false, false, false]))) {
        // A harm may happen to change nothing, which would waste the try.
        const attempts = [harm, 'nudge', 'retype'].map((each) => HARMS[each]({ part, name, fields, pick, anything }));
        const spoilt = attempts.find((attempt) => !isDeepStrictEqual(attempt, part));
        notes.push(`${path}: ${spoilt === DROP ? 'dropped' : JSON.stringify(spoilt)?.slice(0, 300)}`);
        return spoilt;
      }
      const key = pick(keys);
      const child = spoil(part[key], nameOf(part, key, name), `${path}.${key}`);
      const entries = Object.entries(part).flatMap(([each, field]) =>
        each !== key ? [[each, field]] : child === DROP ? [] : [[each, child]],
      );
      return Array.isArray(part) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
    };
    const result = spoil(whole, '', '');
    return result === DROP ? undefined : result;
  }, original);
  return { value, note: notes.join('; ') };
}
