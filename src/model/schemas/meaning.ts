import * as v from 'valibot';
import { LIMITS } from '../limits';
import type { Possibility } from '../meaning';
import { flag, id, list, type SchemaOf, text } from './common';

const ids = list(id, LIMITS.roles);
const condition = v.optional(v.looseObject({}));
const common = { whom: v.optional(v.picklist(['target', 'actor', 'anybody'])), later: flag };

const possibilitySchema = v.variant('type', [
  v.strictObject({ ...common, type: v.picklist(['attack', 'kill', 'withstand']), kind: v.optional(id) }),
  v.strictObject({
    ...common,
    type: v.picklist(['protect', 'revive', 'jail', 'bind', 'silence', 'weigh', 'end-day', 'anything']),
  }),
  v.strictObject({
    ...common,
    type: v.literal('relay'),
    if: condition,
    among: v.optional(id),
    on: v.optional(id),
    always: flag,
  }),
  v.strictObject({ ...common, type: v.literal('tell'), openly: flag, answers: condition, notice: v.optional(text) }),
  v.strictObject({ ...common, type: v.literal('win'), if: condition, also: flag }),
  v.strictObject({ ...common, type: v.literal('disguise'), as: id, always: flag }),
  v.strictObject({ ...common, type: v.literal('bury'), as: v.optional(id) }),
  v.strictObject({
    ...common,
    type: v.literal('convert'),
    roles: v.optional(v.union([ids, v.picklist(['in-play', 'any'])])),
    factions: v.optional(v.union([ids, v.picklist(['target', 'actor', 'any'])])),
    afterSideOf: v.optional(id),
  }),
  v.strictObject({ ...common, type: v.picklist(['tag', 'untag']), tag: id }),
  v.strictObject({ ...common, type: v.literal('show'), what: v.picklist(['seems', 'is']), toOthers: flag }),
  v.strictObject({ ...common, type: v.literal('end'), faction: v.optional(id), if: condition }),
  v.strictObject({
    ...common,
    type: v.literal('prolong'),
    factions: v.optional(ids),
    sides: v.optional(list(v.picklist(['town', 'hostile', 'neutral']), 3)),
  }),
]) satisfies SchemaOf<Possibility>;

export const possibilitiesSchema = list(possibilitySchema, LIMITS.parts);
