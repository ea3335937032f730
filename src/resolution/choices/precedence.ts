// Which of several teammates carries the team's action, or inherits a role.
import { sortBy } from '../../model/collections';
import type { Ability } from '../../model/ruleset';
import type { PlayerState } from '../state/player';
import type { GameState } from '../state/state';

type Post = NonNullable<Ability['appoints']>;

/** A carrier is named for one round, and an heir until the team names another. */
function isAppointed(state: GameState, post: Post, { id, faction }: PlayerState): boolean {
  const appointment = state.teamUsage.findLast(
    (usage) => usage.faction === faction.id && state.ruleset.appointments.get(usage.ability) === post,
  );
  return appointment?.targets[0] === id && (post === 'heir' || appointment.round === state.phase.number);
}

/** Sorts players in place, by the team's own word, then rank, then seniority. Those who are equal keep their order. */
export function byPrecedence<Item>(state: GameState, post: Post, items: Item[], playerOf: (item: Item) => PlayerState) {
  if (!state.ruleset.hasPrecedence) return items;
  const keys = [
    ({ faction, joined = 0 }: PlayerState) => joined * { newest: -1, oldest: 1, seat: 0 }[faction.data[post] ?? 'seat'],
    ({ role }: PlayerState) => -(role.data.rank ?? 0),
    (player: PlayerState) => -Number(isAppointed(state, post, player)),
  ];
  for (const keyOf of keys) sortBy(items, (item) => keyOf(playerOf(item)));
  return items;
}
