import * as v from 'valibot';
import { LIMITS } from '../limits';
import {
  type Ability,
  type EffectSpec,
  type Faction,
  type Group,
  type Preset,
  type Role,
  type Ruleset,
  type Stage,
  VOICES,
} from '../ruleset';
import { fields, flag, id, json, list, many, name, type SchemaOf, text, whole, words } from './common';
import { drawSchema } from './lineup';
import { someRulesSchema } from './rules';

export const effectSpecSchema = v.objectWithRest({ type: id }, json) satisfies SchemaOf<EffectSpec>;

const effects = list(effectSpecSchema, LIMITS.parts);
const count = whole(1, LIMITS.players);
const named = { id, name: v.optional(name) };

export const roundsSchema = fields({
  from: v.optional(whole(1)),
  to: v.optional(whole(1)),
  parity: v.optional(v.picklist(['odd', 'even'])),
});
const rounds = v.optional(roundsSchema);
const talks = v.optional(v.picklist(['night', 'first-night', 'day', 'always', 'never']));
const alsoOrOnly = v.optional(v.union([v.boolean(), v.literal('only')]));
const seniority = v.optional(v.picklist(['newest', 'oldest']));

const targeting = fields({
  count: v.optional(count),
  min: v.optional(count),
  self: flag,
  allies: flag,
  repeat: flag,
  marked: v.optional(id),
  unmarked: v.optional(id),
  strangers: flag,
  victim: flag,
  out: alsoOrOnly,
  listed: flag,
  selfLimit: v.optional(fields({ uses: v.optional(whole(1)), rounds })),
});

const self = v.literal('self');

/** Not a union, which would hide a mistyped field behind "Expected an object but received an object". */
export const targetsSchema = v.lazy((input) => (typeof input === 'string' ? self : targeting));

export const abilitySchema = fields({
  ...named,
  description: v.optional(text),
  verbs: v.optional(v.pipe(v.record(id, list(id, LIMITS.parts)), v.maxEntries(LIMITS.parts))),
  stage: v.optional(id),
  alsoIn: v.optional(list(id, LIMITS.parts)),
  priority: v.pipe(v.number(), v.minValue(-LIMITS.records), v.maxValue(LIMITS.records)),
  targets: targetsSchema,
  affects: v.optional(v.picklist(['anyone', 'other-factions'])),
  effects,
  team: v.optional(v.picklist(['member', 'leader'])),
  appoints: v.optional(v.picklist(['carrier', 'heir'])),
  whenOut: alsoOrOnly,
  uses: v.optional(whole(1)),
  rounds,
  cooldown: v.optional(whole(1)),
  oneOf: v.optional(id),
  argument: v.optional(
    fields({
      kind: v.picklist(['option', 'role', 'text']),
      options: v.optional(list(fields(named), LIMITS.roles)),
      spare: flag,
      default: v.optional(words),
    }),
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

const names = v.optional(list(fields(named), LIMITS.parts));

/** A role as a game has it. */
const settledRole = fields({
  ...named,
  description: v.optional(text),
  faction: id,
  category: v.optional(id),
  unique: flag,
  abilities,
  traits: v.optional(effects),
  heirTo: v.optional(id),
  rank: v.optional(whole(-LIMITS.records, LIMITS.records)),
  circle: v.optional(id),
  tags: v.optional(list(id, LIMITS.parts)),
  names: v.optional(fields({ tags: names, kinds: names, roles: names, abilities: names })),
  like: v.optional(id),
  knowsAllies: flag,
  knownToAllies: flag,
  countsAs: v.optional(id),
  multitasking: flag,
  spares: v.optional(
    fields({ count: whole(1, LIMITS.parts), roles: list(id, LIMITS.roles, 1), mustTakeHostile: flag }),
  ),
}) satisfies SchemaOf<Role>;

const factionSchema = fields({
  ...named,
  kind: v.picklist(['town', 'hostile', 'neutral']),
  acquainted: flag,
  solo: flag,
  talks,
  carrier: seniority,
  heir: seniority,
}) satisfies SchemaOf<Faction>;

const stageSchema = fields({
  ...named,
  phase: v.optional(v.picklist(['night', 'day'])),
  ballot: flag,
  holdsVictory: flag,
  rounds,
  beforeNews: flag,
  beforeNight: flag,
  afterOthers: flag,
}) satisfies SchemaOf<Stage>;

const groupSchema = fields({
  ...named,
  learns: v.optional(v.picklist(['roles', 'names', 'nothing'])),
  talks,
}) satisfies SchemaOf<Group>;

const factions = list(factionSchema, LIMITS.roles);
const stages = v.optional(list(stageSchema, LIMITS.parts));
const groups = v.optional(list(groupSchema, LIMITS.roles));

const bringing = <Each extends v.GenericSchema>(role: Each) =>
  fields({
    ...settledRole.entries,
    brings: v.optional(
      fields({ factions: v.optional(factions), stages, groups, roles: v.optional(list(role, LIMITS.parts)) }),
    ),
  });

/** A role may bring roles that bring others. `defineRole` flattens those, so that two levels are always enough. */
export const roleSchema = bringing(bringing(settledRole)) satisfies SchemaOf<Role>;

export const rulesetSchema = fields({
  ...named,
  voice: v.optional(v.picklist(VOICES)),
  factions,
  roles: list(settledRole, LIMITS.roles),
  stages,
  groups,
  abilities,
  effects: v.optional(effects),
  wakingOrder: v.optional(list(id, LIMITS.roles)),
}) satisfies SchemaOf<Ruleset>;

export const presetSchema = fields({
  $schema: v.optional(v.pipe(v.string(), v.maxLength(LIMITS.text))),
  ...rulesetSchema.entries,
  roles: list(roleSchema, LIMITS.roles),
  rules: v.optional(someRulesSchema),
  lineups: v.optional(
    fields({
      min: count,
      max: count,
      filler: id,
      steps: list(fields({ role: id, at: list(count, LIMITS.players) }), LIMITS.roles),
      picks: v.optional(drawSchema.entries.picks),
    }),
  ),
}) satisfies SchemaOf<Preset>;

/** What a message or a deduction may be about: a preset, or the ruleset of a game or of a view. */
export const seenRulesetSchema = fields({ ...presetSchema.entries, granted: v.optional(many(abilitySchema)) });
