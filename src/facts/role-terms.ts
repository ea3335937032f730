// Terms for roles, read with only the ruleset to go by.
import { holdersIn } from '../effects/language/roles';
import type { WhichRole } from '../effects/language/terms';
import { byId } from '../model/collections';
import type { RolesFor } from '../model/meaning';
import type { CompiledAbility, CompiledRole, CompiledRuleset } from '../resolution/state/ruleset';
import { isAmong, truthOf } from './truth';

interface Place {
  readonly role: CompiledRole;
  readonly origin?: CompiledAbility | undefined;
}

function mayBeNamed(ruleset: CompiledRuleset, { role, origin }: Place, id: string): boolean {
  const { options, spare } = origin?.argument ?? {};
  // An ability that is given away reads the cards of whoever gets it.
  const holders =
    origin && role.abilities.includes(origin) ? [ruleset.role(role.poses.self ?? role.id)] : ruleset.roles;
  if (spare) return holders.some(({ data }) => data.spares?.roles.includes(id));
  return !options || byId(options, id) !== undefined;
}

export function rolesFor(ruleset: CompiledRuleset, place: Place): RolesFor {
  return (given) => {
    const term = given as WhichRole;
    if (typeof term === 'string') return [term];
    // A player may have any role on any side.
    const where = holdersIn(term) ? {} : (term.where ?? {});
    const fits = ({ id, faction, data: { like, tags = [] } }: CompiledRole) =>
      truthOf(where, (test) => ({
        role: isAmong(test.role, id),
        like: isAmong(test.like, id, like),
        faction: isAmong(test.faction, faction.id),
        side: isAmong(test.side, faction.kind),
        tag: isAmong(test.tag, ...tags),
      })) > 0;
    return ruleset.roles
      .filter(fits)
      .flatMap(({ id }) => (term.of !== 'named' || mayBeNamed(ruleset, place, id) ? id : []));
  };
}
