// Who may talk to whom.
import { byId } from '../../model/collections';
import { HOOK, mayHave } from '../../model/places';
import type { Channel, Guest } from '../../model/play';
import { DEAD, type Talks, WHISPERS } from '../../model/ruleset';
import { isInsider, type Membership, membershipsOf, membersOf, placesHeldBy, THE_DEAD } from './groups';
import type { PlayerState } from './player';
import type { CompiledFaction } from './ruleset';
import type { GameState } from './state';

export function isMuted({ hooks, effects }: PlayerState): boolean {
  return mayHave(hooks, HOOK.mutes) && effects.some(({ definition }) => definition.mutes);
}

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

function factionChannel(state: GameState, faction: CompiledFaction): Channel {
  const { id: group, solo, talks = 'night' } = faction.data;
  const team = solo ? [] : state.players.filter((mate) => mate.alive && mate.faction === faction && isInsider(mate));
  const members = team.map(({ id }) => id);
  return { id: `faction:${group}`, kind: 'faction', group, members, open: isOpen(state, talks, team) };
}

function factionChannels(state: GameState, player: PlayerState): Channel[] {
  const { solo, talks } = player.faction.data;
  return !player.alive || solo || talks === 'never' || !isInsider(player)
    ? []
    : [factionChannel(state, player.faction)];
}

/** The chats in which a player is a guest, as their members have them. */
export function visitedChannels(state: GameState, player: PlayerState): { channel: Channel; as: Guest }[] {
  return (player.alive ? placesHeldBy(state, player) : []).flatMap(({ as, ...place }) => {
    if (!as || place.group === WHISPERS) return [];
    const isFaction = place.key === place.group && state.ruleset.has('faction', place.group);
    const channel = isFaction ? factionChannel(state, state.ruleset.faction(place.group)) : groupChannel(state, place);
    return channel.members.includes(player.id) ? [] : { channel, as };
  });
}

export function hearsWhispers(state: GameState, player: PlayerState): boolean {
  return player.alive && placesHeldBy(state, player).some(({ group, as }) => group === WHISPERS && as);
}

/** A chat as a listener has it. Even its id would name its members. */
export function overheard({ kind, group }: Pick<Channel, 'kind' | 'group'>): Channel {
  return { id: `${kind}:${group}`, kind, group, members: [], open: false };
}

/** A player's faction's chat, and then his groups' by id, since the order in which he joined them follows their owners' seats. */
export function channelsOf(state: GameState, player: PlayerState): Channel[] {
  const chats = (player.alive ? membershipsOf(state, player) : [THE_DEAD])
    .filter(({ group }) => talksOf(state, group) !== 'never')
    .map((membership) => groupChannel(state, membership))
    .filter(({ members }) => members.includes(player.id))
    .concat(visitedChannels(state, player).map(({ channel, as }) => (as === 'listener' ? overheard(channel) : channel)))
    .filter(({ id }, index, all) => byId(all, id) === all[index])
    .sort((a, b) => (a.group === b.group ? (a.id < b.id ? -1 : 1) : 0));
  return [...factionChannels(state, player), ...chats];
}

/** The same for his view. A guest has not been told who is in a chat, unless it is the dead's or his own. */
export function channelsShownTo(state: GameState, player: PlayerState): Channel[] {
  return channelsOf(state, player).map((channel) => {
    const isKnown = channel.members.includes(player.id) || channel.kind === 'dead' || channel.id.includes('#');
    return isKnown ? channel : { ...channel, members: [] };
  });
}

/**
 * The chat that a player means by an id. An id that the chat had before will do: one that names only its members, or
 * players who have left. A stored game may name just its owner. Only a record may name an owner who is no member, or
 * a player could find him out by trying each seat.
 */
export function channelCalled(
  state: GameState,
  player: PlayerState,
  id: string,
  isRecorded: boolean,
): Channel | undefined {
  const channels = channelsOf(state, player);
  const couldHaveBeen = ({ kind, group, members }: Channel) => {
    const prefix = `${kind}:${group}#`;
    const named = id
      .slice(prefix.length)
      .split('#')
      .map((seat) => state.players[Number(seat) - 1]);
    return id.startsWith(prefix) && named.every((each) => each && (!each.alive || members.includes(each.id)));
  };
  const place = membershipsOf(state, player).find(({ key }) => id === `circle:${key}`);
  const owned = place && groupChannel(state, place);
  return (
    byId(channels, id) ??
    (owned && (isRecorded || couldHaveBeen(owned)) ? byId(channels, owned.id) : undefined) ??
    channels.find((channel) => channel.id.includes('#') && couldHaveBeen(channel))
  );
}
