import fc from 'fast-check';
import * as v from 'valibot';
import { sortBy } from '../../model/collections';
import { definePreset } from '../../model/define';
import type { RoleModifier } from '../../model/derive';
import { isRuleError, RuleError } from '../../model/errors';
import { NONE } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { fitsNoRound, type Preset, type Role, stagesOf } from '../../model/ruleset';
import { list, parse } from '../../model/schemas/common';
import * as builtIn from '../../presets';
import * as twist from '../../roles/modifiers';

function firstOfEach<Part extends { readonly id: string }>(parts: readonly Part[]): Part[] {
  return parts.filter((part, index) => parts.findIndex(({ id }) => id === part.id) === index);
}

/** A test of whether some data names an id anywhere. This is all that can be known of a custom effect's options. */
function namedIn(data: unknown): (part: { readonly id: string }) => boolean {
  const text = JSON.stringify(data);
  return ({ id }) => text.includes(JSON.stringify(id));
}

/** The roles of all the presets. Where ids clash, the earlier keeps its own and the later takes its preset's too. */
function poolOf(presets: readonly Preset[]): Role[] {
  const pool = new Map<string, Role>();
  for (const preset of presets) {
    for (const role of preset.roles) {
      const id = pool.has(role.id) ? `${preset.id}/${role.id}` : role.id;
      pool.set(id, { ...role, id });
    }
  }
  return [...pool.values()];
}

function modifiersFor(pool: readonly Role[]): fc.Arbitrary<RoleModifier> {
  const role = fc.constantFrom(...pool);
  const few = fc.integer({ min: 1, max: 3 });
  const { limited, fromNight, backupOf, sideOf, ...plain } = twist;
  return fc.oneof(
    ...Object.values<RoleModifier>(plain).map((modifier) => fc.constant(modifier)),
    few.map(limited),
    few.map(fromNight),
    role.map(backupOf),
    role.map(sideOf),
  );
}

/** A modifier refuses a role in which it has nothing to change, and some twists leave nothing that can work. */
function twistedIfFit(role: Role, modify: RoleModifier): Role {
  try {
    const twisted = modify(role);
    const isVoid = twisted.heirTo === twisted.id || twisted.abilities?.some(({ rounds = {} }) => fitsNoRound(rounds));
    // A trait that waits for the deal comes too late as an ability.
    const isLate = [{ id: 'dealt' }, { id: 'quarry-jailed' }].some(namedIn(twisted.abilities ?? NONE));
    return isVoid || isLate ? role : twisted;
  } catch (error) {
    if (!isRuleError(error)) throw error;
    return role;
  }
}

/** The base's way of playing with this cast, and with every role and stage that they name. */
function staged(base: Preset, presets: readonly Preset[], pool: readonly Role[], cast: readonly Role[]): Preset {
  const { id, name = {}, abilities = NONE, effects = NONE, rules = {} } = base;
  const roles = [...cast];
  for (let added = 1; added > 0;) {
    const wanted = [abilities, effects, roles.map((role) => ({ ...role, faction: '', name: {} }))];
    const missing = pool.filter(namedIn(wanted)).filter((role) => !roles.some((each) => each.id === role.id));
    roles.push(...missing);
    added = missing.length;
  }
  const borrowed = presets.flatMap((preset) => preset.stages ?? NONE).filter(namedIn(roles));
  const factions = firstOfEach(presets.flatMap((preset) => preset.factions));
  return definePreset({
    id,
    name,
    rules,
    abilities,
    effects,
    factions,
    roles,
    groups: firstOfEach(presets.flatMap((preset) => preset.groups ?? NONE)),
    stages: sortBy(firstOfEach([...stagesOf(base), ...borrowed]), ({ beforeNews }) => (beforeNews ? 0 : 1)),
  });
}

function mixesOn(base: Preset, presets: readonly Preset[]): fc.Arbitrary<Preset> {
  const all = [base, ...presets.filter((preset) => preset !== base)];
  const pool = poolOf(all);
  const kinds = new Map(all.toReversed().flatMap(({ factions }) => factions.map(({ id, kind }) => [id, kind])));
  const modifiers = fc.array(modifiersFor(pool), { maxLength: 2 });
  const anyOf = (roles: readonly Role[]) => fc.noBias(fc.constantFrom(...(roles.length > 0 ? roles : pool)));
  const ofKind = (kind: string) =>
    anyOf(pool.filter(({ faction, countsAs = faction }) => kinds.get(countsAs) === kind));
  const twisted = fc.tuple(anyOf(pool), modifiers).map(([role, twists]) => twists.reduce(twistedIfFit, role));
  // One role of each side is left as it is, so that there is always a game to play.
  return fc
    .tuple(ofKind('town'), ofKind('hostile'), fc.array(twisted, { minLength: 1, maxLength: 8 }))
    .map((groups) => staged(base, all, pool, firstOfEach(groups.flat())));
}

/**
 * Presets that mix roles across families and stack modifiers on them. Each takes its stages, table-wide effects and
 * options from one of the presets given, which are the built-in ones by default.
 */
export function mixes(presets: readonly Preset[] = Object.values(builtIn)): fc.Arbitrary<Preset> {
  parse(list(v.unknown(), LIMITS.parts), presets, 'presets');
  const checked = presets.map((preset): Preset => definePreset(preset));
  if (poolOf(checked).length === 0) throw new RuleError('INVALID_INPUT', 'presets: There are no roles to mix.');
  return fc.oneof(...checked.map((base) => mixesOn(base, checked)));
}
