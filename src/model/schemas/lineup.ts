import * as v from 'valibot';
import { isRecord } from '../json';
import { LIMITS } from '../limits';
import type { Draw, Lineup } from '../ruleset';
import { fields, id, list, type SchemaOf, whole } from './common';

const count = v.optional(whole(0, LIMITS.players));

/** Checked by hand, because `v.record` would silently drop a role called `constructor`. */
export const lineupSchema = v.custom<Lineup>((value) => {
  const entries = isRecord(value) ? Object.entries(value) : undefined;
  return (
    entries !== undefined &&
    entries.length <= LIMITS.roles &&
    entries.every(([role, n]) => v.is(id, role) && v.is(count, n))
  );
}, `Must give at most ${LIMITS.roles} role ids a whole number each, from 0 to ${LIMITS.players}.`);

const side = v.picklist(['town', 'hostile', 'neutral']);
const words = v.optional(v.union([id, list(id, LIMITS.roles, 1)]));

const pickable = fields({
  weight: v.optional(whole(1)),
  side: v.optional(v.union([side, v.literal('any'), list(side, LIMITS.parts, 1)])),
  faction: words,
  category: words,
  roles: v.optional(lineupSchema),
  byCount: v.optional(list(lineupSchema, LIMITS.parts + 1)),
});
const pick = fields({
  times: v.optional(whole(1, LIMITS.parts)),
  of: list(pickable, LIMITS.roles, 1),
});

export const drawSchema = fields({
  base: v.optional(lineupSchema),
  picks: list(pick, LIMITS.parts),
  filler: v.optional(id),
}) satisfies SchemaOf<Draw>;
