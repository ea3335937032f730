import type { Role } from '../../model/ruleset';

/** The names of the roles that a condition asks for by `like`, for a card that is read without them. */
export const namesOf = (...roles: readonly Role[]) => ({
  roles: roles.map(({ id, name }) => ({ id, ...(name && { name }) })),
});
