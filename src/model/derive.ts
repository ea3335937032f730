import * as v from 'valibot';
import { type AbilityIdOf, definePreset, defineRole, type PresetDraft } from './define';
import { quote, RuleError } from './errors';
import { frozenCopy, isRecord } from './json';
import type { Ability, LineupPlan, Preset, Role } from './ruleset';
import { parse } from './schemas/common';
import { presetSchema, roleSchema } from './schemas/ruleset';

/** A function from a role to the same role with a twist. */
export type RoleModifier = <Subject extends Role>(role: Subject) => Subject;

/** What a derived role changes. Each field replaces the base's, except as noted. */
export interface RoleChanges<Id extends string, AbilityId extends string, AddedId extends string> extends Partial<
  Omit<Role, 'id' | 'abilities'>
> {
  readonly id?: Id;
  /** Changes to abilities, by id; `null` drops one. `targets` is merged with the base's. */
  readonly abilities?: Readonly<Partial<Record<AbilityId, Partial<Omit<Ability, 'id'>> | null>>>;
  /** Further abilities. */
  readonly gains?: readonly Ability<AddedId>[];
}

const roleChangesSchema = v.strictObject({
  ...v.partial(roleSchema).entries,
  abilities: v.optional(v.record(v.string(), v.nullable(v.looseObject({})))),
  gains: roleSchema.entries.abilities,
});

function changed(ability: Ability, changes: Partial<Ability> | null = {}): Ability[] {
  if (changes === null) return [];
  const next = { ...ability, ...changes };
  const { targets } = changes;
  return [
    isRecord(targets) && isRecord(ability.targets) ? { ...next, targets: { ...ability.targets, ...targets } } : next,
  ];
}

/**
 * A role like another, with changes and then modifiers. It keeps the base's id unless given one.
 *
 * @example
 * ```ts
 * import { deriveRole } from 'mafia-engine';
 * import { classic, common, limited, oddNights, sideOf } from 'mafia-engine/roles';
 *
 * const modestDoctor = deriveRole(common.doctor, { abilities: { heal: { targets: { self: false } } } });
 * const saboteur = deriveRole(classic.roleblocker, { id: 'saboteur' }, limited(2), oddNights, sideOf(classic.mafioso));
 * ```
 */
export function deriveRole<
  BaseId extends string,
  AbilityId extends string,
  const Id extends string = BaseId,
  const AddedId extends string = never,
>(
  base: Role<BaseId, AbilityId>,
  changes: RoleChanges<Id, NoInfer<AbilityId>, AddedId>,
  ...modifiers: readonly RoleModifier[]
): Role<NoInfer<Id>, AbilityId | NoInfer<AddedId>> {
  const { abilities: own = [], ...role } = defineRole(base);
  const { abilities = {}, gains = [], ...rest } = parse(roleChangesSchema, changes, 'changes');
  parse(v.array(v.function()), modifiers, 'modifiers');
  const edits = new Map<string, Partial<Ability> | null>(Object.entries(abilities));
  for (const ability of edits.keys()) {
    if (own.some(({ id }) => id === ability)) continue;
    throw new RuleError('INVALID_INPUT', `The role ${quote(role.id)} has no ability ${quote(ability)} to change.`, {
      ability,
    });
  }
  const kept = own.flatMap((ability) => changed(ability, edits.get(ability.id)));
  const derived: Role = defineRole({ ...role, ...frozenCopy(rest), abilities: [...kept, ...gains] });
  return modifiers.reduce((result, modify) => modify(result), derived) as Role<Id, AbilityId | AddedId>;
}

/** What a derived preset changes. Roles, factions, stages and abilities replace those of the same id, or are added. */
export interface PresetChanges<BaseId extends string, Each extends Role, SharedId extends string> extends Partial<
  Omit<PresetDraft<Each, SharedId>, 'lineups'>
> {
  readonly lineups?: LineupPlan<NoInfer<BaseId | Each['id']>>;
}

const presetChangesSchema = v.partial(presetSchema);

function merged<Part extends { readonly id: string }>(
  base: readonly Part[] = [],
  changes: readonly Part[] = [],
): Part[] {
  return [...new Map([...base, ...changes].map((part) => [part.id, part])).values()];
}

/**
 * A preset like another. `rules` are merged; `effects` and `lineups` replace the base's.
 *
 * @example
 * ```ts
 * import { derivePreset, deriveRole } from 'mafia-engine';
 * import { igudin } from 'mafia-engine/presets';
 * import * as roles from 'mafia-engine/roles';
 *
 * const ours = derivePreset(igudin, {
 *   roles: [deriveRole(roles.igudin.samurai, { faction: 'yakuza' })],
 *   rules: { ties: 'nobody' },
 * });
 * ```
 */
export function derivePreset<
  RoleId extends string,
  AbilityId extends string,
  const Each extends Role = never,
  const SharedId extends string = never,
>(
  base: Preset<RoleId, AbilityId>,
  changes: PresetChanges<RoleId, Each, SharedId>,
): Preset<RoleId | NoInfer<Each['id']>, AbilityId | NoInfer<AbilityIdOf<Each> | SharedId>> {
  const from: Preset = definePreset(base as Preset);
  const to = frozenCopy(parse(presetChangesSchema, changes, 'changes'));
  return definePreset({
    ...from,
    ...to,
    factions: merged(from.factions, to.factions),
    roles: merged(from.roles, to.roles),
    stages: merged(from.stages, to.stages),
    abilities: merged(from.abilities, to.abilities),
    rules: { ...from.rules, ...to.rules },
  }) as Preset<RoleId | Each['id'], AbilityId | AbilityIdOf<Each> | SharedId>;
}
