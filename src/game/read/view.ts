import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { Knowledge } from '../../knowledge/knowledge';
import type { SeenPlayer, View, ViewUpdate } from '../../knowledge/view';
import { RuleError } from '../../model/errors';
import type { Choice, Game } from '../../model/game';
import { type Mutable, NONE } from '../../model/json';
import { fields, id, parse, whole } from '../../model/schemas/common';
import { toAction } from '../../resolution/choices/pending';
import { picksSeenBy } from '../../resolution/choices/teams';
import { channelsShownTo, isMuted } from '../../resolution/state/channels';
import type { PlayerState } from '../../resolution/state/player';
import { current, stateOf } from '../open';
import { lineupsOf } from '../setup/lineups-of';
import { heardOf, shownDraw } from './disclosure';
import { eventsFor } from './log';
import { menuOf, openTally } from './progress';

/** Roles and factions come from the viewer's events alone, so no secret can reach a view by another way. */
function seen(
  { id: player, status, person: { name, gender, aliases } }: PlayerState,
  { cards }: Knowledge,
): SeenPlayer {
  const { role, faction } = cards.get(player) ?? {};
  const result: Mutable<SeenPlayer> = { id: player, status };
  if (name !== undefined) result.name = name;
  if (gender !== undefined) result.gender = gender;
  if (aliases?.length) result.aliases = Object.freeze([...aliases]);
  if (role !== undefined) result.role = role;
  if (faction !== undefined) result.faction = faction;
  return Object.freeze(result);
}

export function wholeView(self: unknown, game: Game, viewer: string | null): View {
  const saved = current(self, game);
  const state = stateOf(self, saved);
  const { known, data: ruleset } = state.ruleset;
  const player = viewer === null ? undefined : state.player(parse(id, viewer, 'viewer'));
  const events = eventsFor(saved, known, player?.seat);
  const knowledge = new Knowledge(viewer, known);
  for (const event of events) knowledge.hear(event);
  const asActions = (choices: readonly Choice[]) => choices.map((choice) => toAction(state, choice));
  const channels = player ? channelsShownTo(state, player) : [];
  const draw = shownDraw(saved.disclosure);
  const isList = draw !== undefined && draw.picks.length > 0;
  const view: View = {
    viewer,
    ruleset: saved.disclosure.disclose === 'closed' ? heardOf(ruleset, known, events, channels) : ruleset,
    rules: state.rules,
    lineups: draw && !isList ? lineupsOf(state, draw) : null,
    phase: state.phase,
    stage: state.stages[0] ?? null,
    players: Object.freeze(state.players.map((each) => seen(each, knowledge))),
    events,
    actions: player ? menuOf(state, player.seat) : [],
    choices: asActions(state.pending.filter(({ actor }) => actor === player?.seat)),
    teamPicks: player ? asActions(picksSeenBy(state, player)) : [],
    channels,
    ...(player && isMuted(player) && { muted: true }),
    tally: state.rules.secretBallot ? null : openTally(state),
    outcome: state.outcome,
  };
  // Listing the lineups of a draw can cost more than a whole game, so it waits until somebody reads them.
  if (isList) Object.defineProperty(Object.assign(view, { draw }), 'lineups', { get: () => lineupsOf(state, draw) });
  // Frozen, so that a narrator can keep what it has worked out of it.
  return Object.freeze(view);
}

/** A view without what its viewer has been sent already. */
function updateOf(self: unknown, saved: Game, view: View, since: number): ViewUpdate {
  const { ruleset, events, lineups, ...rest } = view;
  const { known, data } = stateOf(self, saved).ruleset;
  const isClosed = saved.disclosure.disclose === 'closed';
  const hasGrown = isClosed && !dequal(ruleset, heardOf(data, known, events.slice(0, since), NONE));
  return Object.freeze({
    ...rest,
    events: events.slice(since),
    ...(hasGrown && { ruleset }),
    // A draw's lineups never change, and may be far longer than the ruleset.
    ...(!(view.draw && lineups) && { lineups }),
  });
}

const optionsSchema = fields({ since: v.optional(whole(0, Number.MAX_SAFE_INTEGER)) });

/** All that a player knows or, with `null`, a spectator. */
export function viewFor<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  viewer: string | null,
): View<R, A>;
/** The same for a client that has an earlier view, with `since` events in it. */
export function viewFor<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  viewer: string | null,
  options: { readonly since: number },
): ViewUpdate<R, A>;
export function viewFor(this: unknown, game: Game, viewer: string | null, options?: unknown): ViewUpdate {
  const since = options === undefined ? undefined : parse(optionsSchema, options, 'options').since;
  const saved = current(this, game);
  const view = wholeView(this, saved, viewer);
  if (since === undefined) return view;
  if (since <= view.events.length) return updateOf(this, saved, view, since);
  const message = `The view has only ${view.events.length} events. After undo or amend, send the whole view.`;
  throw new RuleError('INVALID_INPUT', message, { path: 'options.since' });
}
