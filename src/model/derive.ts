import { castDraft, type Draft } from 'immer';
import * as v from 'valibot';
import { broughtBy, withLacking } from './brought';
import { type AbilityIdOf, definePreset, defineRole, type PresetDraft } from './define';
import { quote, RuleError } from './errors';
import { edited, frozenCopy, isRecord } from './json';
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

/** Changes a draft in place, as with immer: `(draft) => { draft.faction = 'mafia'; }`. */
export type Recipe<Value> = (draft: Draft<Value>) => unknown;

function roleRecipe(changes: unknown): Recipe<Role> {
  const { abilities = {}, gains = [], ...rest } = frozenCopy(parse(roleChangesSchema, changes, 'changes'));
  return (role) => {
    const own = (role.abilities ??= []);
    for (const [id, change] of Object.entries<Partial<Ability> | null>(abilities)) {
      const ability = own.find((each) => each.id === id);
      if (!ability) {
        const message = `The role ${quote(role.id)} has no ability ${quote(id)} to change.`;
        throw new RuleError('INVALID_INPUT', message, { ability: id });
      }
      if (change === null) own.splice(own.indexOf(ability), 1);
      else if (!isRecord(change.targets) || !isRecord(ability.targets)) Object.assign(ability, change);
      else Object.assign(ability, change, { targets: { ...ability.targets, ...change.targets } });
    }
    own.push(...castDraft(gains));
    Object.assign(role, rest);
  };
}

/**
 * A role like another, with changes and then modifiers. It keeps the base's id unless given one. Modifiers show in its
 * name, unless it is given one, and it is then `like` its base.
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
): Role<NoInfer<Id>, AbilityId | NoInfer<AddedId>>;
/** The same by a recipe, which may change anything. The ids of the result are then any strings. */
export function deriveRole(base: Role, recipe: Recipe<Role>, ...modifiers: readonly RoleModifier[]): Role;
export function deriveRole(base: Role, changes: object | Recipe<Role>, ...modifiers: readonly RoleModifier[]): Role {
  const role: Role = defineRole(base);
  const derived: Role = defineRole(
    edited(role, typeof changes === 'function' ? (changes as Recipe<Role>) : roleRecipe(changes)),
  );
  parse(v.array(v.function()), modifiers, 'modifiers');
  if (modifiers.length === 0) return derived;
  const modified = modifiers.reduce((result, modify) => modify(result), derived);
  return edited(modified, (draft) => {
    if (derived.name && derived.name.en !== role.name?.en) draft.name = derived.name;
    if (derived.id !== role.id) draft.like ??= role.id;
  });
}

/** What a derived preset changes. Roles, factions, stages, groups and abilities replace those of the same id, or are added. */
export interface PresetChanges<BaseId extends string, Each extends Role, SharedId extends string> extends Partial<
  Omit<PresetDraft<Each, SharedId>, 'lineups'>
> {
  readonly lineups?: LineupPlan<NoInfer<BaseId | Each['id']>>;
}

const presetChangesSchema = v.partial(presetSchema);

const LISTS = ['factions', 'roles', 'stages', 'groups', 'abilities'] as const;

function presetRecipe(given: unknown): Recipe<Preset> {
  const changes = frozenCopy(parse(presetChangesSchema, given, 'changes'));
  const brought: Partial<Preset> = broughtBy(changes.roles ?? []);
  return (preset) => {
    const merged = LISTS.map((list) => {
      const parts = [...(preset[list] ?? []), ...(changes[list] ?? [])];
      const own = [...new Map(parts.map((part) => [part.id, part])).values()];
      return [list, withLacking<{ id: string }>(own, brought[list])] as const;
    });
    Object.assign(preset, changes, Object.fromEntries(merged), { rules: { ...preset.rules, ...changes.rules } });
  };
}

/**
 * A preset like another. `rules` are merged; `effects` and `lineups` replace the base's. Each of the `roles` brings
 * the stages, factions, groups and roles that it needs and the preset lacks.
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
): Preset<RoleId | NoInfer<Each['id']>, AbilityId | NoInfer<AbilityIdOf<Each> | SharedId>>;
/** The same by a recipe, which may drop a role or change anything else. The ids of the result are then any strings. */
export function derivePreset(base: Preset, recipe: Recipe<Preset>): Preset;
export function derivePreset(base: Preset, changes: object | Recipe<Preset>): Preset {
  const preset: Preset = definePreset(base);
  return definePreset(
    edited(preset, typeof changes === 'function' ? (changes as Recipe<Preset>) : presetRecipe(changes)),
  );
}
