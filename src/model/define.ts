import type { GenericSchema } from 'valibot';
import { broughtBy } from './brought';
import { frozenCopy } from './json';
import type { Ability, LineupPlan, Preset, Role } from './ruleset';
import { parse } from './schemas/common';
import { abilitySchema, presetSchema, roleSchema } from './schemas/ruleset';

/** The ids of the abilities that a role has. */
export type AbilityIdOf<Each> = Each extends Role<string, infer AbilityId> ? AbilityId : never;

function checkedCopy<Value>(schema: GenericSchema, value: Value, root: string): Value {
  return frozenCopy(parse(schema, value, root)) as Value;
}

/** Checks an ability that several roles will share, and returns a frozen copy. */
export function defineAbility<const Id extends string>(ability: Ability<Id>): Ability<Id> {
  return checkedCopy(abilitySchema, ability, 'ability');
}

/**
 * Checks a role and returns a frozen copy. A role made of known effects needs no registration: put it in a preset.
 *
 * @example
 * ```ts
 * import { block, defineRole, investigate, Priority } from 'mafia-engine';
 *
 * const interrogator = defineRole({
 *   id: 'interrogator',
 *   name: { en: 'Interrogator', ru: 'Следователь' },
 *   faction: 'town',
 *   abilities: [{ id: 'question', priority: Priority.block, targets: { self: false }, effects: [block(), investigate()] }],
 * });
 * ```
 */
export function defineRole<const Id extends string, const AbilityId extends string = never>(
  role: Role<Id, AbilityId>,
): Role<Id, NoInfer<AbilityId>> {
  const checked = checkedCopy(roleSchema, role, 'role');
  return checked.brings ? frozenCopy({ ...checked, brings: broughtBy([checked]) }) : checked;
}

/** A preset as it is written, with its role and ability ids still to be gathered. */
export interface PresetDraft<Each extends Role, SharedId extends string> extends Omit<
  Preset,
  'roles' | 'abilities' | 'lineups'
> {
  readonly roles: readonly Each[];
  readonly abilities?: readonly Ability<SharedId>[];
  readonly lineups?: LineupPlan<NoInfer<Each['id']>>;
}

/**
 * Checks a preset's shape and returns a frozen copy, typed by its role and ability ids.
 * What its parts say of each other is checked by {@link checkSetup} and {@link createGame}.
 */
export function definePreset<const Each extends Role, const SharedId extends string = never>(
  preset: PresetDraft<Each, SharedId>,
): Preset<Each['id'], AbilityIdOf<Each> | NoInfer<SharedId>> {
  return checkedCopy<unknown>(presetSchema, preset, 'preset') as Preset<Each['id'], AbilityIdOf<Each> | SharedId>;
}
