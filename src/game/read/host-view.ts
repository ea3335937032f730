import type { View } from '../../knowledge/view';
import type { Game, Memory } from '../../model/game';
import type { Player } from '../../model/players';
import type { Spares } from '../../model/ruleset';
import { toAction } from '../../resolution/choices/pending';
import { channelsOf } from '../../resolution/state/channels';
import { current, stateOf } from '../open';
import { type Delivery, eventsBetween } from './news';
import { type Standing, standingsOf } from './progress';
import { wholeView } from './view';

/** A spectator's view with every secret but the seed. Its `events`, `choices` and `channels` are everybody's. */
export interface HostView<RoleId extends string = string, AbilityId extends string = string> extends View<
  RoleId,
  AbilityId
> {
  /** Each with his true role and faction, his marks, and the uses that he has spent. */
  readonly players: readonly Player<RoleId>[];
  /** Who was told each of the `events`, in the same order. */
  readonly recipients: readonly Delivery['to'][];
  /** What effects have counted, such as a player's fouls or the attacks that his armour has stopped. */
  readonly memory: readonly Memory[];
  /** The cards that were set aside at the deal, if any were. */
  readonly spares?: Spares;
  /** The votes so far with their secret weights, even under a secret ballot. */
  readonly tally: readonly Standing[];
}

/** All that has happened and all that is pending, for a moderator, a stream or a replay. Never send it to a player. */
export function hostView<R extends string, A extends string>(this: unknown, game: Game<R, A>): HostView<R, A> {
  const saved = current(this, game);
  const state = stateOf(this, saved);
  const deliveries = eventsBetween.call(this, null, saved);
  const channels = state.players
    .flatMap((player) => channelsOf(state, player))
    .filter(({ members }) => members.length > 0);
  const view: HostView = {
    ...wholeView(this, saved, null),
    ruleset: saved.ruleset,
    players: saved.players,
    events: deliveries.map(({ event }) => event),
    recipients: deliveries.map(({ to }) => to),
    choices: state.pending.map((choice) => toAction(state, choice)),
    channels: [...new Map(channels.map((channel) => [channel.id, channel])).values()],
    memory: saved.memory,
    ...(saved.spares && { spares: saved.spares }),
    tally: standingsOf(state),
  };
  return Object.freeze(view) as HostView<R, A>;
}
