// The form for a new game. It keeps all that was typed, and a size or a preset only chooses which part is used.
import { checkSetup, type Lineup, lineupFor, type Preset, type Setup } from 'mafia-engine';
import * as v from 'valibot';
import { firstPlanSchema } from './first-version';
import { readPreset } from './pasted';
import { lineupSchema, personSchema, seatOf } from './people';
import { sizesOf } from './presets';
import { jsonOf, slot } from './storage';

/** Stands for the preset that the host pasted. */
export const OWN = '';

export const DISCLOSURES = ['possible', 'lineup', 'nothing', 'closed'] as const;

const castSchema = v.object({
  /** The role given to each seat by hand, or `''`. */
  given: v.array(v.string()),
  /** The host's own lineup, and the size of the table for which he made it. */
  edited: v.optional(v.object({ lineup: lineupSchema, size: v.number() })),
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
const keyOf = (plan: Plan, { id, roles }: Preset) =>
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
    const cast = { given: chairs.map(({ role = '' }) => role), edited: { lineup, size } };
    return { ...BLANK, preset, size, people: chairs, casts: { [preset]: cast } };
  }),
);

export const storedPlan = slot<Plan>('plan', {
  read: jsonOf(v.union([v.pipe(planSchema, v.transform(withOwnKey)), upgradedSchema])),
  initial: BLANK,
});

const castOf = (plan: Plan, preset: Preset): Cast => plan.casts[keyOf(plan, preset)] ?? { given: [] };

export const withCast = (plan: Plan, preset: Preset, changes: Partial<Cast>): Plan => ({
  ...plan,
  casts: { ...plan.casts, [keyOf(plan, preset)]: { ...castOf(plan, preset), ...changes } },
});

/** A list with one item set, and any gap before it filled. */
export const withItem = <T>(list: readonly T[], index: number, item: T, blank: T) =>
  Array.from({ length: Math.max(list.length, index + 1) }, (_, each) =>
    each === index ? item : (list[each] ?? blank),
  );

export const withGiven = (plan: Plan, preset: Preset, seat: number, role: string) =>
  withCast(plan, preset, { given: withItem(castOf(plan, preset).given, seat, role, '') });

/** What a plan comes to under its preset. */
export interface Layout {
  readonly preset: Preset;
  readonly size: number;
  readonly given: readonly (string | undefined)[];
  /** The roles of the whole table, those given by hand among them. A lineup that is drawn has none. */
  readonly lineup: Lineup | undefined;
  readonly source: 'preset' | 'drawn' | 'edited' | 'seats';
}

export const totalOf = (lineup: Lineup) => Object.values(lineup).reduce((sum: number, count = 0) => sum + count, 0);

/** The preset's own lineup, or none if it has no sound one for this size. */
export function usualLineup(preset: Preset, size: number): Lineup {
  const players = Array.from({ length: size }, (_, index) => seatOf(undefined, index));
  const isMissing = checkSetup({ preset, players }).errors.some(({ code }) => code !== 'already-won');
  return isMissing ? {} : lineupFor(preset, size);
}

/** The host's lineup at another size, where the preset's plainest role makes up the difference. */
function resized({ lineup, size: was }: NonNullable<Cast['edited']>, preset: Preset, size: number): Lineup {
  const known = Object.fromEntries(
    Object.entries(lineup).filter(([role]) => preset.roles.some(({ id }) => id === role)),
  );
  const filler = preset.lineups?.filler;
  return filler === undefined ? known : { ...known, [filler]: Math.max(0, (known[filler] ?? 0) + size - was) };
}

export function layoutOf(plan: Plan, preset: Preset): Layout {
  const { min, max } = sizesOf(preset);
  const size = Math.min(Math.max(plan.size, min), max);
  const { edited, ...cast } = castOf(plan, preset);
  const given = Array.from({ length: size }, (_, seat) => preset.roles.find(({ id }) => id === cast.given[seat])?.id);
  const table = { preset, size, given };
  if (given.every((role) => role !== undefined)) {
    const counts = given.map((role) => [role, given.filter((each) => each === role).length] as const);
    return { ...table, lineup: Object.fromEntries(counts), source: 'seats' };
  }
  if (edited) return { ...table, lineup: resized(edited, preset, size), source: 'edited' };
  if (preset.lineups?.picks?.length) return { ...table, lineup: undefined, source: 'drawn' };
  return { ...table, lineup: usualLineup(preset, size), source: 'preset' };
}

export function setupOf({ people, disclose }: Plan, { preset, given, lineup }: Layout): Setup {
  const players = given.map((role, index) => ({ ...seatOf(people[index], index), role }));
  return { preset, players, disclose, ...(lineup && { lineup }) };
}
