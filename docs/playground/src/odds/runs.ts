import type { Simulation } from 'mafia-engine/simulation';
import * as v from 'valibot';
import { isDrawn, type Layout } from '../state/layout';
import { lineupSchema } from '../state/people';
import { slotSchema, sparesSchema } from '../state/plan';
import { jsonOf, slot } from '../state/storage';

const KEPT = 24;

const barSchema = v.object({
  /** A faction or a role. A draw has none. */
  id: v.optional(v.string()),
  rate: v.number(),
  low: v.optional(v.number()),
  high: v.optional(v.number()),
});

const runSchema = v.object({
  /** Which preset was played. */
  rules: v.string(),
  size: v.number(),
  lineup: v.optional(lineupSchema),
  slots: v.optional(v.array(slotSchema), []),
  /** In a drawn set-up, the roles given by hand, which narrow the draw. */
  given: v.optional(v.array(v.string()), []),
  spares: v.optional(sparesSchema, {}),
  games: v.number(),
  /** How the games ended. These add up to all of them. */
  endings: v.array(barSchema),
  /** The roles that win on their own terms, whoever else does. */
  personal: v.array(barSchema),
  roles: v.array(barSchema),
});

export type Bar = v.InferOutput<typeof barSchema>;

/** A finished simulation, as the page shows it. */
export type Run = v.InferOutput<typeof runSchema>;

/** The latest first. */
export const runs = slot<Run[]>('odds', { read: jsonOf(v.array(runSchema)), initial: [], area: 'sessionStorage' });

type Subject = Pick<Run, 'rules' | 'size' | 'lineup' | 'slots' | 'given' | 'spares'>;

/** All that a layout's odds depend on. */
export function subjectOf(rules: string, layout: Layout): Subject {
  const { size, lineup, slots, spares } = layout;
  const given = isDrawn(layout) ? layout.given.filter((role) => role !== undefined).sort() : [];
  return { rules, size, lineup, slots: slots.filter(({ times }) => times > 0), given, spares };
}

/** The same for any two runs of one lineup under one preset. */
export function keyOf({ rules, size, lineup, slots, given, spares }: Subject): string {
  return JSON.stringify([
    rules,
    size,
    slots,
    given,
    spares,
    lineup &&
      Object.entries(lineup)
        .filter(([, count]) => count)
        .sort(),
  ]);
}

export function keepRun(rules: string, layout: Layout, odds: Simulation): void {
  const { preset } = layout;
  const { games, draws } = odds;
  const isNeutral = (faction: string) => preset.factions.some(({ id, kind }) => id === faction && kind === 'neutral');
  // A neutral side's members win one by one, so the side's 0% would say that they never do.
  const sides = preset.factions.flatMap(({ id }) => {
    const rate = odds.factions[id];
    return rate && (rate.rate > 0 || !isNeutral(id)) ? { id, ...rate } : [];
  });
  const rolesOf = (neutral: boolean) =>
    preset.roles.flatMap(({ id, faction }) => {
      const rate = odds.roles[id];
      return rate && isNeutral(faction) === neutral ? { id, ...rate } : [];
    });
  const run = {
    ...subjectOf(rules, layout),
    games,
    endings: [...sides, { rate: draws / games }],
    personal: rolesOf(true),
    roles: rolesOf(false),
  };
  runs.set([run, ...runs.get().filter((each) => keyOf(each) !== keyOf(run))].slice(0, KEPT));
}
