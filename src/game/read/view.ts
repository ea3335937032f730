import { Knowledge } from '../../knowledge/knowledge';
import type { SeenPlayer, View } from '../../knowledge/view';
import type { Choice, Game } from '../../model/game';
import type { Mutable } from '../../model/json';
import { id, parse } from '../../model/schemas/common';
import { toAction } from '../../resolution/choices/pending';
import { picksSeenBy } from '../../resolution/choices/teams';
import { channelsOf } from '../../resolution/state/groups';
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

/** All that a player knows or, with `null`, a spectator. */
export function viewFor<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  viewer: string | null,
): View<R, A> {
  const saved = current(this, game);
  const state = stateOf(this, saved);
  const { known, data: ruleset } = state.ruleset;
  const player = viewer === null ? undefined : state.player(parse(id, viewer, 'viewer'));
  const events = eventsFor(saved, known, player?.seat);
  const knowledge = new Knowledge(viewer, known);
  for (const event of events) knowledge.hear(event);
  const asActions = (choices: readonly Choice[]) => choices.map((choice) => toAction(state, choice));
  const channels = player ? channelsOf(state, player) : [];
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
    tally: state.rules.secretBallot ? null : openTally(state),
    outcome: state.outcome,
  };
  // Listing the lineups of a draw can cost more than a whole game, so it waits until somebody reads them.
  if (isList) Object.defineProperty(Object.assign(view, { draw }), 'lineups', { get: () => lineupsOf(state, draw) });
  // Frozen, so that a narrator can keep what it has worked out of it.
  return Object.freeze(view) as View<R, A>;
}
