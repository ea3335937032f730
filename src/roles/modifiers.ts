import * as v from 'valibot';
import { perish, unhealable } from '../effects';
import { defineAbility, defineRole } from '../model/define';
import type { RoleModifier } from '../model/derive';
import { quote, RuleError } from '../model/errors';
import { isRecord } from '../model/json';
import type { Ability, EffectSpec, Role } from '../model/ruleset';
import { id, parse, whole } from '../model/schemas/common';

/**
 * A twist on an ability, or on each of a role's own abilities. A role's part in its team's shot is left alone, unless
 * that is all it has.
 */
export type Modifier = <Subject extends Role | Ability>(subject: Subject) => Subject;

const isRole = (subject: unknown): subject is Role => isRecord(subject) && 'faction' in subject;

function onRole(change: (role: Role) => Partial<Role>): RoleModifier {
  return (subject) => {
    const role: Role = defineRole(subject);
    return defineRole({ ...role, ...change(role) }) as typeof subject;
  };
}

function onAbilities(change: (ability: Ability) => Partial<Ability>): Modifier {
  const modify = (ability: Ability) => defineAbility({ ...ability, ...change(ability) });
  const modifyRole = onRole(({ id: role, abilities = [] }) => {
    if (abilities.length === 0)
      throw new RuleError('INVALID_INPUT', `The role ${quote(role)} has no ability to modify.`, { role });
    const hasOwn = abilities.some(({ team }) => !team);
    return { abilities: abilities.map((ability) => (ability.team && hasOwn ? ability : modify(ability))) };
  });
  return (subject) => (isRole(subject) ? modifyRole(subject) : (modify(defineAbility(subject)) as typeof subject));
}

const isArmour = ({ type }: EffectSpec) => type === 'protect';

/** It may be used only so many times in a game. On a role with armour and no ability, the armour stops so many attacks. */
export function limited(uses: number): Modifier {
  parse(whole(1), uses, 'uses');
  const limitAbilities = onAbilities(() => ({ uses }));
  const limitArmour = onRole(({ traits = [] }) => ({
    traits: traits.map((trait) => (isArmour(trait) ? { ...trait, times: uses } : trait)),
  }));
  return (subject) => {
    const { abilities = [], traits = [] } = isRole(subject) ? defineRole(subject) : {};
    return isRole(subject) && abilities.length === 0 && traits.some(isArmour)
      ? limitArmour(subject)
      : limitAbilities(subject);
  };
}

/** Only from this night on. */
export function fromNight(from: number): Modifier {
  parse(whole(1), from, 'night');
  return onAbilities(({ rounds }) => ({ rounds: { ...rounds, from } }));
}

/** Only on nights 1, 3, 5 and so on. */
export const oddNights = onAbilities(({ rounds }) => ({ rounds: { ...rounds, parity: 'odd' } }));

/** Only on nights 2, 4, 6 and so on. */
export const evenNights = onAbilities(({ rounds }) => ({ rounds: { ...rounds, parity: 'even' } }));

/** Not on the same target twice running. */
export const noRepeat = onAbilities(({ targets }) =>
  targets === 'self' ? {} : { targets: { ...targets, repeat: false } },
);

/** It may not be passed, and a lot picks for a player who is silent. An instant ability stays a free choice. */
export const compulsory = onAbilities(({ instant }) => (instant ? {} : { compulsory: true }));

/** Trackers, watchers and witnesses do not see it. */
export const unseen = onAbilities(() => ({ unseen: true }));

/** Blocks do not stop it. */
export const unblockable = onAbilities(() => ({ unblockable: true }));

/** Its attacks pass guards, heals and armour. */
export const piercing = onAbilities(() => ({ pierces: true }));

/** Its actor dies on visiting a hostile player. */
export const weak = onAbilities(({ effects }) => ({ effects: [...effects, perish()] }));

/** The role cannot be healed. */
export const macho = onRole(({ traits = [] }) => ({ traits: [...traits, unhealable()] }));

const roleOrId = v.union([id, v.object({ id })]);

/** The role takes over another when its last holder has left. */
export function backupOf(role: Role | string): RoleModifier {
  const named = parse(roleOrId, role, 'role');
  return onRole(() => ({ heirTo: typeof named === 'string' ? named : named.id }));
}

/** The role joins another role's faction, and takes its part in the team's shot in place of its own. */
export function sideOf(member: Role): RoleModifier {
  const { faction, abilities: theirs = [] } = defineRole(member);
  return onRole(({ abilities = [] }) => ({
    faction,
    abilities: [...abilities.filter(({ team }) => !team), ...theirs.filter(({ team }) => team)],
  }));
}
