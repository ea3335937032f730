// Twists on whole roles.
import { castDraft, current } from 'immer';
import { grant, unhealable } from '../../effects';
import { listOf } from '../../effects/language/terms';
import { broughtBy } from '../../model/brought';
import { defineRole } from '../../model/define';
import type { RoleModifier } from '../../model/derive';
import { Priority } from '../../model/priority';
import type { EffectSpec, Role } from '../../model/ruleset';
import { id, parse } from '../../model/schemas/common';
import { nothingToModify, onRole } from './modifier';

/** The role cannot be healed. */
export const macho = onRole(['Macho', 'не лечится'], (role) => (role.traits ??= []).push(castDraft(unhealable())));

/** The role may use all of its abilities in one night, where the rules or its own `oneOf` allow one. */
export const multitasking = onRole(['Multitasking', 'все ходы за ночь'], (role) => {
  role.multitasking = true;
  for (const ability of role.abilities ?? []) delete ability.oneOf;
});

/** What a player or his allies are told at the deal cannot wait for a night. */
const isPose = ({ type, to }: EffectSpec) =>
  type === 'appear' && listOf(to).some((whom) => whom === 'self' || whom === 'allies');

/** The role's traits work only on a night on which it uses the ability `activate`. */
export const activated = onRole(['Activated', 'по желанию'], (draft) => {
  const role = current<Role>(draft);
  const traits = role.traits?.filter((trait) => !isPose(trait)) ?? [];
  if (traits.length === 0) throw nothingToModify(role, 'trait');
  // A mark would come too late to stop that night's actions.
  const effects = traits.map((trait) => (trait.type === 'hide' ? trait : grant({ traits: [trait], lasts: 'night' })));
  const name = { en: 'Activate', ru: 'Включение' };
  (draft.abilities ??= []).push(castDraft({ id: 'activate', name, priority: Priority.hide, targets: 'self', effects }));
  if (role.traits?.some(isPose)) draft.traits = castDraft(role.traits.filter(isPose));
  else delete draft.traits;
});

/** The role takes over another when its last holder has left. */
export function backupOf(role: Role | string): RoleModifier {
  const senior = typeof role === 'string' ? undefined : defineRole(role);
  const heirTo = senior?.id ?? parse(id, role, 'role');
  return onRole(['Backup', 'дублёр'], (heir) => {
    heir.heirTo = heirTo;
    if (senior) heir.brings = castDraft(broughtBy([current(heir), { brings: { roles: [senior] } }]));
  });
}

/** The role joins another role's faction, and takes its part in the team's shot in place of its own. */
export function sideOf(member: Role): RoleModifier {
  const { id: ally, name, faction, abilities = [], brings: { factions = [] } = {} } = defineRole(member);
  return onRole([`${name?.en ?? ally}-aligned`, `союзник роли «${name?.ru ?? ally}»`], (role) => {
    role.faction = faction;
    role.brings = castDraft(broughtBy([current(role), { brings: { factions } }]));
    role.abilities = [
      ...(role.abilities ?? []).filter(({ team }) => !team),
      ...castDraft(abilities.filter(({ team }) => team)),
    ];
  });
}
