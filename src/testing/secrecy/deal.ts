import type { Command } from '../../game/command';
import type { Replay } from '../../game/records';
import { byId, must, unique } from '../../model/collections';
import type { Entry } from '../../game/read/log';
import type { Game } from '../../model/game';
import { NONE } from '../../model/json';
import { isObject, isSame } from '../invariants/difference';
import {
  abilityOf,
  entriesBetween,
  type Forks,
  idsOf,
  type Invariant,
  type Trial,
  type Twins,
} from '../invariants/trial';
import { acquaintance, isPassingRoster } from './acquaintance';
import { keptInTheDark } from './exceptions';
import { eventsIn, expectIndistinguishable, expectUnnoticed, isOwnFinding, type Viewer, viewersOf } from './knowledge';
import { redealt, swapped, undeceived, withDecoys, withoutSpares } from './twins';

function namesAny(data: unknown, players: readonly string[]): boolean {
  return isObject(data)
    ? Object.values(data).some((part) => namesAny(part, players))
    : players.includes(data as string);
}

/** Two players who were dealt different roles. */
function unlikePair({ states, lots }: Trial): string[] {
  const players = lots.shuffled(must(states[0]).players);
  const first = must(players[0]);
  return [first.id, (players.find(({ role }) => role !== first.role) ?? must(players[1])).id];
}

/** Whether a step is worth a comparison. Each vote is much like the last. */
function isSampled({ lots }: Trial, { type }: Command): boolean {
  return lots.below(type === 'submit' ? 10 : 2) === 0;
}

/** A twin, with what it plays in place of each of the trial's commands, and those who are bound to notice that. */
interface Shadow {
  readonly start: Replay | undefined;
  readonly playing?: (command: Command) => Command[];
  readonly changed?: readonly Viewer[];
}

/** Plays the trial's commands in a twin too, and compares the two for each viewer until his events differ. */
function follow(trial: Trial, start: Replay, { playing = (command) => [command], changed = NONE }: Shadow): number {
  let twin = start;
  let viewers = viewersOf(twin.game).filter((viewer) => !changed.includes(viewer));
  const keepAlike = (one: readonly Entry[], other: readonly Entry[]) =>
    (viewers = viewers.filter((viewer) => isSame(eventsIn(one, viewer), eventsIn(other, viewer))));
  keepAlike(entriesBetween(null, must(trial.states[0])), entriesBetween(null, twin.game));
  let compared = 0;
  for (const { before, command, after, count } of trial.steps) {
    const fork = twin.game;
    twin = trial.extended(twin, playing(command)) ?? twin;
    if (keepAlike(entriesBetween(before, after), entriesBetween(fork, twin.game)).length === 0) break;
    if (isSampled(trial, command) && !isSame(after, twin.game))
      compared += expectIndistinguishable(trial, [before, fork], [trial.upTo(count), twin], viewers);
  }
  return compared;
}

const isByNight = (command: Command) => 'actor' in command && command.phase?.startsWith('night') === true;

/** One player does nothing at night. */
function idling(trial: Trial): Shadow {
  const idler = trial.lots.pick(idsOf(must(trial.states[0])));
  const playing = (command: Command) =>
    isByNight(command) && 'actor' in command && command.actor === idler ? [] : [command];
  return { start: trial.upTo(0), playing, changed: [idler] };
}

/** A player and his first target change roles, and at night each does what the other did. */
function changingPlaces(trial: Trial): Shadow {
  const visits = trial.record.commands.filter((command) => command.type === 'submit').filter(isByNight);
  if (visits.length === 0) return { start: undefined };
  const { actor } = trial.lots.pick(visits);
  const pair = unique([actor, ...must(visits.find((visit) => visit.actor === actor)).targets.slice(0, 1)]);
  if (pair.length < 2) return { start: undefined };
  const other = (id: string) => (pair.includes(id) ? must(pair.find((each) => each !== id)) : id);
  const playing = (command: Command): Command[] => [
    command.type === 'submit' && isByNight(command) && pair.includes(command.actor)
      ? { ...command, actor: other(command.actor), targets: command.targets.map(other) }
      : command,
  ];
  return { start: swapped(trial, pair), playing, changed: pair };
}

/** Two games that gave a viewer the same events and team picks give him the same of everything else. */
export const sameEventsSameView: Invariant = (trial) => {
  const shadows: (() => Shadow)[] = [
    () => idling(trial),
    () => changingPlaces(trial),
    () => ({ start: swapped(trial, unlikePair(trial)) }),
    () => ({ start: redealt(trial, { seed: `${trial.record.setup.seed}'` }) }),
    () => ({ start: undeceived(trial) }),
    () => ({ start: withDecoys(trial) }),
    () => ({ start: withoutSpares(trial) }),
  ];
  for (const make of trial.lots.shuffled(shadows)) {
    const shadow = make();
    if (shadow.start) return follow(trial, shadow.start, shadow);
  }
  return 0;
};

/** Whether a player is entitled to tell the pair's roles apart, as a member of a faction or a group of theirs. */
function knowsEither(twins: Twins, viewer: Viewer, pair: readonly string[]): boolean {
  const [one, other] = twins.map(({ game }) => {
    const own = game.players.find(({ id }) => id === viewer);
    return own && pair.map((id) => acquaintance(game, own, must(byId(game.players, id))));
  });
  return !isSame(one, other);
}

/** Whether an entry brings one of the pair into the game, after which their roles may rightly show. */
function involves(game: Game, entry: Entry, pair: readonly string[]): boolean {
  const { to, event } = entry;
  if (to === 'host' || ['eliminated', 'verdict', 'ended'].includes(event.type)) return namesAny(event, pair);
  // A lot that chooses for a silent player draws from his menu, which depends on who his allies are.
  if (event.type === 'used') return pair.includes(event.actor) || abilityOf(game, event)?.compulsory === true;
  return event.type === 'became' && pair.includes(event.player);
}

/** While two players neither act nor are acted on, changing their roles over alters no bystander's event. */
export const hidesRoles: Invariant = (trial) => {
  const pair = unlikePair(trial);
  const twin = swapped(trial, pair);
  if (!twin) return 0;
  let twins: Twins = [trial.upTo(0), twin];
  let bystanders = viewersOf(twins[0].game).filter((viewer) => !namesAny(viewer, pair));
  const dropEntitled = (forks: Forks, entries: readonly Entry[]) =>
    (bystanders = keptInTheDark(trial, forks, twins, bystanders, pair).filter(
      (viewer) =>
        !knowsEither(twins, viewer, pair) &&
        !entries.some(
          (entry) =>
            namesAny(entry.event, pair) &&
            (isOwnFinding(entry, viewer) || isPassingRoster(twins[0].game, entry, viewer)),
        ),
    ));
  dropEntitled(
    [null, null],
    twins.flatMap(({ game }) => entriesBetween(null, game)),
  );
  let compared = expectUnnoticed(trial, null, twins, bystanders);
  for (const original of trial.record.commands.filter((command) => !namesAny(command, pair))) {
    const command = { ...original, phase: twins[0].game.phase.id };
    const [one, other] = twins.map((each) => trial.extended(each, [command]));
    if (!one || !other) continue;
    const forks = [twins[0].game, twins[1].game] as const;
    const entries = [...entriesBetween(forks[0], one.game), ...entriesBetween(forks[1], other.game)];
    const isRoutine = command.type === 'submit' && entries.every(({ event }) => event.type === 'voted');
    if (entries.some((entry) => involves(forks[0], entry, pair))) break;
    if (!isRoutine && keptInTheDark(trial, forks, [one, other], [null], pair).length === 0) break;
    twins = [one, other];
    if (!isRoutine) dropEntitled(forks, entries);
  }
  if (twins[0].record.commands.length > 0) compared += expectUnnoticed(trial, null, twins, bystanders);
  return compared;
};
