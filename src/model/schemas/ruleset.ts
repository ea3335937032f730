import * as v from 'valibot';
import { LIMITS } from '../limits';
import type { Ability, EffectSpec, Faction, Preset, Role, Ruleset, Stage } from '../ruleset';
import { fields, flag, id, json, list, name, type SchemaOf, text, whole } from './common';
import { someRulesSchema } from './rules';

/** Anything that names an effect's type. */
export const typedSchema: v.GenericSchema<unknown, { type: string }> = v.looseObject({ type: id });

/** The same as `v.objectWithRest`, which would not fit the bundle's budget. */
export const effectSpecSchema = v.pipe(
  typedSchema as v.GenericSchema,
  v.record(v.string(), json),
) as v.GenericSchema as v.GenericSchema<unknown, EffectSpec>;

const effects = list(effectSpecSchema, LIMITS.parts);
const count = whole(1, LIMITS.players);
const named = { id, name: v.optional(name) };

const targeting = fields({
  count: v.optional(count),
  min: v.optional(count),
  self: flag,
  allies: flag,
  repeat: flag,
  marked: v.optional(id),
});

const self = v.picklist(['self']);

/** Not a union, which would hide a mistyped field behind "Expected an object but received an object". */
export const targetsSchema = v.lazy((input) => (typeof input === 'string' ? self : targeting));

export const abilitySchema = fields({
  ...named,
  description: v.optional(text),
  stage: v.optional(id),
  priority: v.pipe(v.number(), v.minValue(-LIMITS.records), v.maxValue(LIMITS.records)),
  targets: targetsSchema,
  affects: v.optional(v.picklist(['anyone', 'other-factions'])),
  effects,
  team: v.optional(v.picklist(['member', 'leader'])),
  uses: v.optional(whole(1)),
  rounds: v.optional(
    fields({ from: v.optional(whole(1)), to: v.optional(whole(1)), parity: v.optional(v.picklist(['odd', 'even'])) }),
  ),
  compulsory: flag,
  optional: flag,
  instant: flag,
  public: flag,
  unblockable: flag,
  unseen: flag,
  pierces: flag,
}) satisfies SchemaOf<Ability>;

const abilities = v.optional(list(abilitySchema, LIMITS.parts));

export const roleSchema = fields({
  ...named,
  description: v.optional(text),
  faction: id,
  abilities,
  traits: v.optional(effects),
  heirTo: v.optional(id),
  circle: v.optional(id),
}) satisfies SchemaOf<Role>;

const factionSchema = fields({
  ...named,
  kind: v.picklist(['town', 'hostile', 'neutral']),
  acquainted: flag,
  solo: flag,
}) satisfies SchemaOf<Faction>;

const stageSchema = fields({
  ...named,
  phase: v.optional(v.picklist(['night', 'day'])),
  ballot: flag,
  holdsVictory: flag,
}) satisfies SchemaOf<Stage>;

export const rulesetSchema = fields({
  ...named,
  factions: list(factionSchema, LIMITS.roles),
  roles: list(roleSchema, LIMITS.roles),
  stages: v.optional(list(stageSchema, LIMITS.parts)),
  abilities,
  effects: v.optional(effects),
}) satisfies SchemaOf<Ruleset>;

export const presetSchema = fields({
  $schema: v.optional(v.pipe(v.string(), v.maxLength(LIMITS.text))),
  ...rulesetSchema.entries,
  rules: v.optional(someRulesSchema),
  lineups: v.optional(
    fields({
      min: count,
      max: count,
      filler: id,
      steps: list(fields({ role: id, at: list(count, LIMITS.players) }), LIMITS.roles),
    }),
  ),
}) satisfies SchemaOf<Preset>;
