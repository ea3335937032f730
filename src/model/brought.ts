// What roles bring with them into a preset.
import { NONE } from './json';
import type { Brought, Role } from './ruleset';

/** The parts, and then the first of each other id among the extras. */
export function withLacking<Part extends { readonly id: string }>(
  parts: readonly Part[] = NONE,
  extras: readonly Part[] = NONE,
): Part[] {
  const all = [...parts, ...extras];
  return all.filter((part, index) => index < parts.length || all.findIndex(({ id }) => id === part.id) === index);
}

/** A role as a game has it. What it brought is in the ruleset by then. */
export function withoutBrought<Each extends Role>(role: Each): Each {
  if (!role.brings) return role;
  return Object.freeze(Object.fromEntries(Object.entries(role).filter(([key]) => key !== 'brings'))) as Each;
}

/** All that some roles bring, and all that the roles which they bring do. A list that would be empty is left out. */
export function broughtBy(bringers: readonly Pick<Role, 'brings'>[]): Brought {
  const all = [...bringers, ...bringers.flatMap(({ brings }) => brings?.roles ?? NONE)].map(
    ({ brings }) => brings ?? {},
  );
  const lists = (['factions', 'stages', 'groups', 'roles'] as const).map((list) => {
    const parts = all.flatMap(
      (each): readonly { id: string }[] => (list === 'roles' ? each.roles?.map(withoutBrought) : each[list]) ?? NONE,
    );
    return [list, withLacking(NONE, parts)] as const;
  });
  return Object.fromEntries(lists.filter(([, parts]) => parts.length > 0));
}
