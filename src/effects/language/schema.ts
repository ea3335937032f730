import * as v from 'valibot';
import type { Mentions, Setting } from '../../model/effect';
import { quote } from '../../model/errors';
import { LIMITS } from '../../model/limits';
import { PURPOSES, type Reading, READINGS } from '../../model/meaning';
import type { EffectSpec } from '../../model/ruleset';
import { fields, flag, id, list, text, whole } from '../../model/schemas/common';
import { effectSpecSchema, roundsSchema } from '../../model/schemas/ruleset';
import { type Condition, CROWDS, listOf, partsOf, type WhichRole, type Who } from './terms';

/** The ways to write each term that may be written in several. Not a union, which would hide a mistyped field. */
export const ALTERNATIVES = new Map<unknown, readonly v.GenericSchema[]>();

function either<Value>(isFirst: (input: unknown) => boolean, first: v.GenericSchema, second: v.GenericSchema) {
  const schema = v.lazy((input) => (isFirst(input) ? first : second));
  ALTERNATIVES.set(schema, [first, second]);
  return schema as v.GenericSchema<unknown, Value>;
}

export const anyOf = <Value>(one: v.GenericSchema<unknown, Value>) =>
  v.optional(either<Value | readonly Value[]>(Array.isArray, list(one, LIMITS.roles, 1), one));

const isText = (input: unknown) => typeof input === 'string';
const isNumber = (input: unknown) => typeof input === 'number';
const crowd = v.picklist(CROWDS);
const inner: v.GenericSchema = v.lazy(() => condition);
const innerWho: v.GenericSchema = v.lazy(() => who);
const bound = v.optional(either(isNumber, whole(0, LIMITS.players), innerWho));
const conditions = v.optional(list(inner, LIMITS.parts, 1));

const card = {
  role: anyOf(id),
  like: anyOf(id),
  faction: anyOf(id),
  factionOf: anyOf(id),
  side: anyOf(v.picklist(['town', 'hostile', 'neutral'])),
  tag: anyOf(id),
};

export const who = either<Who>(
  isText,
  crowd,
  fields({
    among: v.optional(crowd),
    of: v.optional(innerWho),
    where: v.optional(inner),
    pick: v.optional(v.picklist(['first', 'next', 'random'])),
    count: v.optional(whole(1, LIMITS.players)),
  }),
);

export const condition = fields({
  ...card,
  who: v.optional(who),
  seems: v.optional(fields(card)),
  myTag: v.optional(id),
  group: anyOf(id),
  status: anyOf(v.picklist(['alive', 'dead', 'jailed', 'removed'])),
  is: v.optional(who),
  nth: v.optional(whole(1, LIMITS.players)),
  ally: flag,
  named: flag,
  can: anyOf(v.picklist(PURPOSES)),
  did: v.optional(
    either(Array.isArray, list(v.picklist(PURPOSES), LIMITS.parts, 1), v.picklist([...PURPOSES, 'anything'])),
  ),
  was: v.optional(v.picklist(['visited', 'attacked', 'saved', 'killed'])),
  kind: anyOf(id),
  won: flag,
  wonBy: anyOf(id),
  count: v.optional(fields({ of: who, atLeast: bound, atMost: bound })),
  chance: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  round: v.optional(roundsSchema),
  phase: v.optional(v.picklist(['night', 'day'])),
  argument: anyOf(id),
  and: conditions,
  or: conditions,
  not: v.optional(inner),
} satisfies Record<keyof Condition, unknown>) as v.GenericSchema<unknown, Condition>;

const isSource = (input: unknown) => input === 'named' || input === 'nobody';

export const whichRole = either<WhichRole>(
  isText,
  id,
  fields({
    of: v.optional(either(isSource, v.picklist(['named', 'nobody']), who)),
    where: v.optional(fields(card)),
    count: v.optional(whole(1, LIMITS.parts)),
  }),
);

export const effects = list(effectSpecSchema, LIMITS.parts) as v.GenericSchema<unknown, readonly EffectSpec[]>;
export const description = v.optional(text);
export const lasts = v.optional(
  either<number | 'night'>(isNumber, whole(1), v.picklist(['night', 'day', 'next-night', 'game'])),
);
export const hearers = v.optional(either<Who | 'all'>((input) => input === 'all', v.literal('all'), who));

/** Some terms, with the roles and factions that they name. */
export function mentionsOf(...terms: unknown[]): Mentions {
  const parts = partsOf(terms);
  return {
    terms: terms.map((term) => (typeof term === 'string' ? { among: term } : term)),
    roles: parts.flatMap(({ role, factionOf }) => [...listOf(role), ...listOf(factionOf)]),
    factions: parts.flatMap(({ faction, wonBy }) => [...listOf(faction), ...listOf(wonBy)]),
  };
}

/** The fields that hold one of the language's own words, where the others hold a ruleset's ids. */
const WORDED = ['who', 'among', 'of', 'is', 'atLeast', 'atMost', 'was'];

/** The fields of a term, and the language's own words, that look at each thing. */
const READERS: Record<Reading, readonly string[]> = {
  cards: ['role', 'like', 'faction', 'factionOf', 'side', 'ally', 'named'],
  guises: ['seems'],
  tags: ['tag', 'myTag'],
  groups: ['group'],
  abilities: ['can'],
  visits: ['visitors', 'visited', 'victims'],
  deeds: ['did'],
  deaths: ['kind', 'attackers', 'killers', 'attacked', 'saved', 'killed'],
};

/** What some terms look at. */
export function readingsIn(terms: unknown): Reading[] {
  const entries = partsOf([{ who: terms }]).flatMap((part) => Object.entries<unknown>({ ...part }));
  const words = entries.flatMap(([key, value]) => (WORDED.includes(key) ? value : value === undefined ? [] : key));
  return READINGS.filter((reading) => READERS[reading].some((word) => words.includes(word)));
}

/** Why terms would be asked before their answer is known: of attacks as an action runs, or of visits as it interferes. */
export function whyTooEarly(terms: unknown, { ability, isLate }: Setting, isInterference = false): string | undefined {
  const reads = readingsIn(terms);
  if (ability && !isLate && reads.includes('deaths'))
    return 'It asks about attacks before they have landed. Put it inside `later`.';
  if (isInterference && (reads.includes('visits') || reads.includes('deeds')))
    return 'It decides which actions go through, so it cannot ask about those that did.';
  return undefined;
}

/** Why a condition on an action's argument could never hold. */
export function whyNoSuchArgument(test: Condition, { ability }: Setting): string | undefined {
  if (!ability) return undefined;
  const { kind, options } = ability.argument ?? {};
  const parts = partsOf(test);
  if (kind !== 'role' && parts.some(({ named }) => named !== undefined))
    return 'It needs an ability whose argument is a role.';
  const isOffered = (value: string) => kind !== undefined && (options?.some((option) => option.id === value) ?? true);
  const stray = parts.flatMap(({ argument }) => listOf(argument)).find((value) => !isOffered(value));
  return stray === undefined ? undefined : `The ability's argument cannot be ${quote(stray)}.`;
}

/** Whether any of these effects, or of those within their scope, stops or moves actions. */
export function interferes(specs: readonly EffectSpec[] = []): boolean {
  return specs.some(
    (spec) =>
      ['block', 'hide', 'swap', 'redirect'].includes(spec.type) ||
      (['if', 'to'].includes(spec.type) && interferes(spec.do as readonly EffectSpec[])),
  );
}
