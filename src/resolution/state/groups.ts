// Who knows whom, and who may talk to whom.
import { byId } from '../../model/collections';
import { guarded } from '../../model/failure';
import { EMPTY } from '../../model/json';
import type { Channel } from '../../model/play';
import { DEAD, type Talks } from '../../model/ruleset';
import type { PlayerState } from './player';
import type { GameState } from './state';

/** What a player is told that he is. */
export function selfImage({ ruleset }: GameState, { role, faction }: PlayerState): { role: string; faction: string } {
  const { self } = role.poses;
  if (self === undefined) return { role: role.id, faction: faction.id };
  return { role: self, faction: (faction === role.faction ? ruleset.role(self).faction : faction).id };
}

/** Whether a player is told who his faction are. A role keeps its holder apart only from its own side. */
export function knowsAllies({ role, faction }: PlayerState): boolean {
  return faction.acquainted && (faction !== role.faction || role.knowsAllies);
}

/** Whether they are told of him. */
export function isKnownToAllies({ role, faction }: PlayerState): boolean {
  return faction.acquainted && (faction !== role.faction || role.knownToAllies);
}

/** Whether a player has a part in his faction's chat, and sees its picks. */
export function isInsider(player: PlayerState): boolean {
  return knowsAllies(player) && isKnownToAllies(player);
}

/** Whether one player has been told that another is of his faction. */
export function knowsAsAlly(one: PlayerState, other: PlayerState): boolean {
  return one.faction === other.faction && knowsAllies(one) && isKnownToAllies(other);
}

/** A place in a group. Where a group has several chats, `key` says which, by the seats of its owners. */
export interface Membership {
  readonly group: string;
  readonly key: string;
}

export function membershipsOf(state: GameState, { id, role, effects }: PlayerState): readonly Membership[] {
  const { circle } = role.data;
  let memberships: readonly Membership[] = circle === undefined ? EMPTY : [{ group: circle, key: circle }];
  for (const { name, definition, options, mark } of effects) {
    const joined = definition.joins && guarded(name, () => definition.joins?.(options, { bearer: id, mark }));
    if (!joined) continue;
    const seats = state.seats.seatsOf(joined.among ?? EMPTY).sort((a, b) => a - b);
    const key = [joined.group, ...seats.map((seat) => seat + 1)].join('#');
    if (!memberships.some((each) => each.key === key)) memberships = [...memberships, { group: joined.group, key }];
  }
  return memberships;
}

/** Whether a stage is being held for a player, or is still to be. */
function hasLastAct({ stages }: GameState, { id }: PlayerState): boolean {
  return stages.some(({ actors }) => actors?.includes(id));
}

/** Those who are in a group now. Whoever leaves is in none until his last act is over, and then in that of the dead. */
export function membersOf(state: GameState, key: string): PlayerState[] {
  return state.players.filter((player) =>
    player.alive
      ? membershipsOf(state, player).some((each) => each.key === key)
      : key === DEAD && !hasLastAct(state, player),
  );
}

export const THE_DEAD: Membership = { group: DEAD, key: DEAD };

function isOpen({ outcome, phase }: GameState, talks: Talks, members: readonly PlayerState[]): boolean {
  if (outcome || talks === 'never') return false;
  return (
    talks === 'always' ||
    talks === phase.kind ||
    (talks === 'first-night' && phase.kind === 'night' && phase.number === 1) ||
    members.some(({ alive, effects }) => alive && effects.some(({ definition }) => definition.opensChats))
  );
}

function talksOf({ ruleset }: GameState, group: string): Talks {
  return ruleset.group(group).talks ?? (group === DEAD ? 'always' : 'night');
}

/** Where a group has several chats, each goes by its members' seats. Any other name could tell whose it is, or of the others. */
export function groupChannel(state: GameState, { group, key }: Membership): Channel {
  const kind = group === DEAD ? 'dead' : 'circle';
  const members = membersOf(state, key);
  const seats = key === group ? [] : members.map(({ seat }) => seat + 1);
  return {
    id: [`${kind}:${group}`, ...seats].join('#'),
    kind,
    group,
    members: members.map(({ id }) => id),
    open: isOpen(state, talksOf(state, group), members),
  };
}

function factionChannels(state: GameState, player: PlayerState): Channel[] {
  const { id: group, solo, talks = 'night' } = player.faction.data;
  if (!player.alive || solo || talks === 'never' || !isInsider(player)) return [];
  const team = state.players.filter((mate) => mate.alive && mate.faction === player.faction && isInsider(mate));
  const members = team.map(({ id }) => id);
  return [{ id: `faction:${group}`, kind: 'faction', group, members, open: isOpen(state, talks, team) }];
}

/** A player's faction's chat, and then his groups' by id, since the order in which he joined them follows their owners' seats. */
export function channelsOf(state: GameState, player: PlayerState): Channel[] {
  const chats = (player.alive ? membershipsOf(state, player) : [THE_DEAD])
    .filter(({ group }) => talksOf(state, group) !== 'never')
    .map((membership) => groupChannel(state, membership))
    .filter(({ id, members }, index, all) => members.includes(player.id) && byId(all, id) === all[index])
    .sort((a, b) => (a.group === b.group ? (a.id < b.id ? -1 : 1) : 0));
  return [...factionChannels(state, player), ...chats];
}

/**
 * The chat that a player means by an id. An id that the chat had before will do: one that names only its members, or
 * players who have left. A stored game may name just its owner.
 */
export function channelCalled(state: GameState, player: PlayerState, id: string): Channel | undefined {
  const channels = channelsOf(state, player);
  const couldHaveBeen = ({ kind, group, members }: Channel) => {
    const prefix = `${kind}:${group}#`;
    const named = id
      .slice(prefix.length)
      .split('#')
      .map((seat) => state.players[Number(seat) - 1]);
    return id.startsWith(prefix) && named.every((each) => each && (!each.alive || members.includes(each.id)));
  };
  const owned = membershipsOf(state, player).find(({ key }) => id === `circle:${key}`);
  return (
    byId(channels, id) ??
    byId(channels, owned && groupChannel(state, owned).id) ??
    channels.find((channel) => channel.id.includes('#') && couldHaveBeen(channel))
  );
}
