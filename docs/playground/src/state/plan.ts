// The form for a new game. It keeps all that was typed, and a size or a preset only chooses which part is used.
import type { Preset } from 'mafia-engine';
import * as v from 'valibot';
import { firstPlanSchema } from './first-version';
import { readPreset } from './pasted';
import { lineupSchema, personSchema } from './people';
import { jsonOf, slot } from './storage';

/** Stands for the preset that the host pasted. */
export const OWN = '';

export const DISCLOSURES = ['possible', 'lineup', 'nothing', 'closed'] as const;

/** Places in a role list. One that names no faction or no category takes any. */
export const slotSchema = v.object({
  faction: v.exactOptional(v.string()),
  category: v.exactOptional(v.string()),
  times: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

export type Slot = v.InferOutput<typeof slotSchema>;

const editedSchema = v.object({
  lineup: lineupSchema,
  slots: v.optional(v.array(slotSchema), []),
  /** The roles that are borrowed, each `from` a preset of the library. */
  guests: v.optional(v.array(v.object({ from: v.string(), role: v.string() })), []),
  /** The size of the table for which it was made. */
  size: v.number(),
});

/** The host's own lineup. */
export type Edited = v.InferOutput<typeof editedSchema>;

export const sparesSchema = v.record(v.string(), v.array(v.string()));

const castSchema = v.object({
  /** The role given to each seat by hand, or `''`. */
  given: v.array(v.string()),
  edited: v.optional(editedSchema),
  /** The spare cards that are given by hand, by the role that may take them. */
  spares: v.optional(sparesSchema),
});

const planSchema = v.object({
  preset: v.string(),
  ownPreset: v.string(),
  size: v.pipe(v.number(), v.integer()),
  people: v.array(personSchema),
  /** By {@link keyOf} their preset. */
  casts: v.record(v.string(), castSchema),
  disclose: v.picklist(DISCLOSURES),
});

export type Plan = v.InferOutput<typeof planSchema>;

type Cast = v.InferOutput<typeof castSchema>;

const BLANK: Plan = { preset: 'santa', ownPreset: '', size: 12, people: [], casts: {}, disclose: 'possible' };

/** A pasted preset is known by its id and its roles, so it keeps its cast through other edits, and shares it with no other. */
export const keyOf = (plan: Plan, { id, roles }: Preset) =>
  plan.preset === OWN ? JSON.stringify([id, ...roles.map((role) => role.id)]) : plan.preset;

/** The page of 0.2.0 kept one cast for whatever was pasted. */
function withOwnKey(plan: Plan): Plan {
  const { [OWN]: cast, ...casts } = plan.casts;
  const preset = cast && readPreset(plan.ownPreset).preset;
  return preset ? { ...plan, casts: { ...casts, [keyOf({ ...plan, preset: OWN }, preset)]: cast } } : plan;
}

const upgradedSchema = v.pipe(
  firstPlanSchema,
  v.transform(({ preset, chairs, lineup }): Plan => {
    const size = chairs.length;
    const cast = { given: chairs.map(({ role = '' }) => role), edited: { lineup, slots: [], guests: [], size } };
    return { ...BLANK, preset, size, people: chairs, casts: { [preset]: cast } };
  }),
);

export const storedPlan = slot<Plan>('plan', {
  read: jsonOf(v.union([v.pipe(planSchema, v.transform(withOwnKey)), upgradedSchema])),
  initial: BLANK,
});

export const castOf = (plan: Plan, key: string): Cast => plan.casts[key] ?? { given: [] };

export const withCast = (plan: Plan, key: string, changes: Partial<Cast>): Plan => ({
  ...plan,
  casts: { ...plan.casts, [key]: { ...castOf(plan, key), ...changes } },
});

/** A list with one item set, and any gap before it filled. */
export const withItem = <T>(list: readonly T[], index: number, item: T, blank: T) =>
  Array.from({ length: Math.max(list.length, index + 1) }, (_, each) =>
    each === index ? item : (list[each] ?? blank),
  );

export const withGiven = (plan: Plan, key: string, seat: number, role: string) =>
  withCast(plan, key, { given: withItem(castOf(plan, key).given, seat, role, '') });
