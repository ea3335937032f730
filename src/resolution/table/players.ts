import type { Player } from '../../model/game';
import type { Mutable } from '../../model/json';

type Changes = { readonly [Key in keyof Player]?: Player[Key] | undefined };

/**
 * A player with some fields changed. An optional field that is `undefined` or empty is left out, so that a state
 * holds no `undefined`. Fields are named one by one because spreading a frozen object is several times slower.
 */
export function revised(player: Player, changes: Changes): Player {
  const { role = player.role, faction = player.faction, status = player.status } = changes;
  const next: Mutable<Player> = { id: player.id, role, faction, status };
  const { name } = 'name' in changes ? changes : player;
  const { gender } = 'gender' in changes ? changes : player;
  const { marks } = 'marks' in changes ? changes : player;
  const { usage } = 'usage' in changes ? changes : player;
  const { pastRoles } = 'pastRoles' in changes ? changes : player;
  const { actsAs } = 'actsAs' in changes ? changes : player;
  if (name !== undefined) next.name = name;
  if (gender !== undefined) next.gender = gender;
  if (marks?.length) next.marks = marks;
  if (usage?.length) next.usage = usage;
  if (pastRoles?.length) next.pastRoles = pastRoles;
  if (actsAs !== undefined) next.actsAs = actsAs;
  return next;
}
