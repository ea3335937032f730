import { byId } from '../../model/collections';
import type { Entry } from '../../game/read/log';
import type { GameEvent } from '../../effects/events';
import { type Action, WILL } from '../../model/play';
import type { Game } from '../../model/game';
import { isAlive } from '../../model/players';
import { NONE } from '../../model/json';
import { VOTE } from '../../model/ruleset';
import { pendingIn } from '../pending';
import { isInsider } from './acquaintance';
import { type Attempts, BY_CONDUCT, FROM_THE_GAME, NOW_AND_THEN, refusalsIn, type Sight, type Viewer } from './shown';
import { probes } from '../invariants/choices';
import { isSame } from '../invariants/difference';
import { abilityOf, entriesBetween, type Forks, idsOf, isFor, type Trial, type Twins } from '../invariants/trial';

export type { Viewer };

export function viewersOf(game: Game): Viewer[] {
  return [null, ...idsOf(game)];
}

export function eventsIn(entries: readonly Entry[], viewer: Viewer): GameEvent[] {
  return entries.filter((entry) => isFor(entry, viewer)).map(({ event }) => event as GameEvent);
}

/** The picks that a viewer is entitled to see, worked out from the state so that a view cannot vouch for itself. */
function teamPicksOf(game: Game, viewer: Viewer): readonly Action[] {
  const player = game.players.find(({ id }) => id === viewer);
  const faction = game.ruleset.factions.find(({ id }) => id === player?.faction);
  if (!player || !isAlive(player) || game.rules.blindPicks || !faction || faction.solo || !isInsider(game, player))
    return NONE;
  const mates = game.players.filter((mate) => mate.faction === faction.id && isInsider(game, mate)).map(({ id }) => id);
  return pendingIn(game).filter((action) => mates.includes(action.actor) && abilityOf(game, action)?.team);
}

/** The answers whose number the table sees by a stage closing early: those that all give, and those that are no secret. */
function openAnswersIn({ engine }: Trial, game: Game): Action[] {
  const { players } = engine.viewFor(game, null);
  return pendingIn(game).flatMap((action) => {
    const isCommon = action.ability === VOTE || byId(game.ruleset.abilities ?? NONE, action.ability);
    const isPublic = action.targets.length > 0 && abilityOf(game, action)?.public;
    return isCommon || isPublic || byId(players, action.actor)?.role ? [{ ...action, targets: [] }] : [];
  });
}

/** Actions of all sorts, a word in each of somebody's chats, a will and a whisper. */
function attemptsBy({ engine, lots }: Trial, game: Game, actor: Viewer): Attempts {
  if (actor === null) return { actions: NONE, speeches: NONE };
  const chats = engine.viewFor(game, lots.pick(idsOf(game))).channels.map(({ id }) => ({ channel: id }));
  return {
    actions: lots.shuffled(probes(game, actor, lots)).slice(0, 8),
    speeches: [{}, ...chats, { channel: WILL }, { to: [lots.pick(idsOf(game))] }].map((place) => ({
      actor,
      text: 'Anybody here?',
      ...place,
    })),
  };
}

/** Gives one viewer all that could reach him in both games. */
function expectShownTheSame(trial: Trial, forks: Forks, twins: Twins, viewer: Viewer): void {
  const { engine, lots, show } = trial;
  const attempts = attemptsBy(trial, twins[0].game, viewer);
  const narrator = lots.pick(trial.narrators);
  const sights = twins.map(({ game }, index): Sight => {
    const view = engine.viewFor(game, viewer);
    const context = game.disclosure.disclose === 'closed' ? view : game;
    return { ...attempts, engine, narrator, before: forks[index] ?? null, game, viewer, view, context };
  });
  const haveAnsweredAlike = isSame(openAnswersIn(trial, twins[0].game), openAnswersIn(trial, twins[1].game));
  const showings = [
    ...Object.entries(FROM_THE_GAME),
    lots.pick(Object.entries(NOW_AND_THEN)),
    ...Object.entries(haveAnsweredAlike ? BY_CONDUCT : {}),
    ['show', (sight: Sight) => show?.(sight.game, viewer, refusalsIn(sight))] as const,
  ];
  for (const [name, showing] of showings) {
    const [one, other] = sights.map(showing);
    trial.expectTwins(twins, `${JSON.stringify(viewer)} can tell the two games apart, by ${name}`, one, other);
  }
}

/**
 * Viewers who had the same events in two games must find them identical, unless their teams picked differently.
 * All have their views compared, and one of them everything else. Returns how many viewers were compared.
 */
export function expectIndistinguishable(trial: Trial, forks: Forks, twins: Twins, viewers: readonly Viewer[]): number {
  const { engine, lots } = trial;
  const picksSeenBy = (viewer: Viewer, side: 0 | 1) =>
    [forks[side], twins[side].game].map((game) => (game ? teamPicksOf(game, viewer) : NONE));
  // The chat of the dead shuts out whoever has a last act to come, so its members hear of that act a stage early.
  const absentFor = (viewer: Viewer, side: 0 | 1) => {
    const { players, stages } = twins[side].game;
    const out = players.filter((player) => !isAlive(player)).map(({ id }) => id);
    return out.filter((id) => out.includes(viewer ?? '') && stages.some(({ actors }) => actors?.includes(id)));
  };
  const compared = viewers.filter((viewer) =>
    [picksSeenBy, absentFor].every((of) => isSame(of(viewer, 0), of(viewer, 1))),
  );
  for (const viewer of compared) {
    const [one, other] = twins.map(({ game }) => engine.viewFor(game, viewer));
    trial.expectTwins(twins, `${JSON.stringify(viewer)} can tell the two games apart, by viewFor`, one, other);
  }
  if (compared.length > 0) expectShownTheSame(trial, forks, twins, lots.pick(compared));
  return compared.length;
}

/** The bystanders must have had the same events in both games since they parted, and so cannot tell them apart. */
export function expectUnnoticed(trial: Trial, fork: Game | null, twins: Twins, bystanders: readonly Viewer[]): number {
  const [one, other] = [entriesBetween(fork, twins[0].game), entriesBetween(fork, twins[1].game)];
  for (const viewer of bystanders) {
    const what = `The bystander ${JSON.stringify(viewer)} is told different things in the two games, in events`;
    trial.expectTwins(twins, what, eventsIn(one, viewer), eventsIn(other, viewer));
  }
  expectIndistinguishable(trial, [fork, fork], twins, bystanders);
  return bystanders.length;
}

/** Whether an entry is what a player's own trait or ability found out for him, or a use of his team's. */
export function isOwnFinding(entry: Entry, viewer: Viewer): boolean {
  const isOwn =
    ['spent', 'no-result'].includes(entry.event.type) ||
    (entry.cause.kind === 'effect' && entry.cause.player === viewer);
  return entry.to !== 'all' && isOwn && isFor(entry, viewer);
}
