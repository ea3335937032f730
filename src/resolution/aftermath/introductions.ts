// Telling players who they are, and whom they are with.
import { EMPTY } from '../../model/json';
import { HOOK } from '../../model/places';
import { sparesOf } from '../choices/spares';
import { fire, triggersOn } from '../hooks/hooks';
import type { Agenda } from '../state/agenda';
import { groupChannel } from '../state/channels';
import { isKnownToAllies, knowsAllies, type Membership, membershipsOf, membersOf, selfImage } from '../state/groups';
import type { PlayerState } from '../state/player';
import type { CompiledFaction } from '../state/ruleset';
import { justOne } from '../state/seats';
import type { GameState } from '../state/state';

const seatOf = ({ seat }: PlayerState) => seat;
const asMember = ({ seat, role }: PlayerState) => ({
  player: seat,
  role: role.poses.allies ?? role.poses.self ?? role.id,
});
const byName =
  <Item>(nameOf: (item: Item) => string) =>
  (a: Item, b: Item) =>
    nameOf(a) < nameOf(b) ? -1 : 1;

/** Tells the factions of these players who is in them now. A faction hears nothing on account of one whom it does not know. */
function sendFactionRosters(state: GameState, players: readonly PlayerState[]): void {
  const factions: CompiledFaction[] = [];
  for (const { faction } of players) if (faction.acquainted && !factions.includes(faction)) factions.push(faction);
  for (const faction of factions.sort(byName(({ id }) => id))) {
    const concerned = players.filter((player) => player.faction === faction);
    const isNews = concerned.some((player) => isKnownToAllies(player));
    const living = state.players.filter((player) => player.alive && player.faction === faction);
    const hearers = living.filter((player) => knowsAllies(player) && (isNews || concerned.includes(player)));
    const members = living.filter((player) => isKnownToAllies(player)).map(asMember);
    if (hearers.length > 0)
      state.log?.push({ type: 'allies', to: hearers.map(seatOf), group: faction.id, kind: 'faction', members });
  }
}

function sendGroupRosters(state: GameState, memberships: readonly Membership[]): void {
  if (memberships.length === 0) return;
  // By the chat's id, since an order by key would follow the owners' seats.
  const distinct = new Map(memberships.map((each) => [each.key, { ...each, id: groupChannel(state, each).id }]));
  for (const { group, key } of [...distinct.values()].sort(byName(({ id }) => id))) {
    const { learns = 'roles' } = state.ruleset.group(group);
    const members = membersOf(state, key);
    const to = members.map(seatOf);
    if (to.length === 0 || learns === 'nothing') continue;
    if (learns === 'names') state.log?.push({ type: 'grouped', to, group, players: to });
    else state.log?.push({ type: 'allies', to, group: key, kind: 'circle', members: members.map(asMember) });
  }
}

/** The groups that hear of a change in a player: those he has joined or left, and those that know his role if that is new. */
function groupsConcerned(state: GameState, was: PlayerState | undefined, now: PlayerState): readonly Membership[] {
  const [before, after] = [was ? membershipsOf(state, was) : EMPTY, membershipsOf(state, now)];
  if (before.length + after.length === 0) return EMPTY;
  const isIn = (all: readonly Membership[], { key }: Membership) => all.some((each) => each.key === key);
  const seesRoles = ({ group }: Membership) => (state.ruleset.group(group).learns ?? 'roles') === 'roles';
  return [...before, ...after].filter(
    (each) => !isIn(before, each) || !isIn(after, each) || (was?.role !== now.role && seesRoles(each)),
  );
}

function tellRoles(state: GameState, changes: Agenda['recast'], regrouped: readonly PlayerState[]): void {
  const touched: PlayerState[] = [];
  const groups = regrouped.flatMap((was) =>
    state.at(was.seat).alive ? groupsConcerned(state, was, state.at(was.seat)) : EMPTY,
  );
  for (const { seat, was, source } of changes) {
    const now = state.at(seat);
    const { role, faction } = selfImage(state, now);
    const to = justOne(seat);
    state.log?.push(
      was
        ? { type: 'became', to, player: seat, role, faction, cause: source.cause }
        : { type: 'dealt', to, player: seat, role, faction },
    );
    if (role !== now.role.id)
      state.reasons?.push({ type: 'deceived', player: seat, role: now.role.id, faction: now.faction.id });
    touched.push(was ?? now, now);
    for (const group of groupsConcerned(state, was, now)) groups.push(group);
  }
  sendFactionRosters(state, touched);
  sendGroupRosters(state, groups);
  for (const { seat } of state.spares ? changes : EMPTY) {
    const roles = sparesOf(state, state.at(seat), state.at(seat).role).sort();
    if (roles.length > 0) state.log?.push({ type: 'spares', to: justOne(seat), player: seat, roles });
  }
}

/** Tells those who were dealt a role, or whose role, faction or groups have changed; then their allies, and nobody else. */
export function introduce(state: GameState): void {
  const { agenda } = state;
  const { recast, regrouped } = agenda;
  if (recast.length + regrouped.length === 0) return;
  agenda.recast = [];
  agenda.regrouped = [];
  if (state.log) tellRoles(state, recast, regrouped);
  for (const { seat, was } of recast) {
    const now = state.at(seat);
    if (was?.role === now.role) continue;
    for (const trigger of triggersOn(state, now, HOOK.onGain))
      if (!trigger.effect.mark) fire(state, trigger, 'onGain', now.id);
  }
}

/** Tells a player who has come back, and all whom he is with, who they are. */
export function introduceAgain(state: GameState, player: PlayerState): void {
  sendFactionRosters(state, [player]);
  sendGroupRosters(state, membershipsOf(state, player));
}
