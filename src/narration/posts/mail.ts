// All that there is to send after a transition.
import type { GameEvent } from '../../effects/events';
import { ofType } from '../../facts/risks';
import { rulebookOf } from '../../facts/rulebook';
import type { View } from '../../knowledge/view';
import { addTo, byId, must, unique } from '../../model/collections';
import type { Choice, Game } from '../../model/game';
import type { Action } from '../../model/play';
import { VOTE } from '../../model/ruleset';
import type { Narrating } from '../catalogue';
import { type Line, passage } from '../formats';
import { eventLines, tell } from '../story';
import { handoverLines } from './handover';
import { briefing } from './role-message';
import { entriesOf, viewOf } from './source';

/** Whom a letter is for. */
export interface Address {
  /** `all` is the public thread; otherwise one player, or those who may read it in a `channel`. */
  readonly to: 'all' | readonly string[];
  /** The id of a private chat, as in `view.channels`. A host who keeps no such chats sends it to each of `to`. */
  readonly channel?: string;
}

/** A message that is ready to send. */
export interface Letter extends Address {
  readonly text: string;
}

/** The words for a letter to a player or, with `null`, to all. */
type WordsFor = (reader: string | null) => Narrating;

type Part = readonly [Address, Line[]];

/** The choices that one state has and another lacks, besides votes, which are events. */
function choicesOnlyIn(one: Game | null, other: Game | null, keyOf: (choice: Choice) => unknown[]): Action[] {
  const known = new Set(other?.pending.map((choice) => JSON.stringify(keyOf(choice))));
  const idOf = (seat: number) => one?.players[seat]?.id ?? '';
  return (one?.pending ?? [])
    .filter((choice) => choice.ability !== VOTE && !known.has(JSON.stringify(keyOf(choice))))
    .map((choice) => ({ ...choice, actor: idOf(choice.actor), targets: choice.targets.map(idOf) }));
}

const whole = ({ actor, ability, targets, argument }: Choice) => [actor, ability, targets, argument];
const slot = ({ actor, ability }: Choice) => [actor, ability];
const isLike = (one: Pick<Action, 'actor' | 'ability'>) => (other: Action) =>
  one.actor === other.actor && one.ability === other.ability;

/** The teammates whose views show a choice, in their chat if they have one. */
function teamOf(action: Action, game: Game, view: (game: Game, player: string) => View): Address {
  const { faction } = byId(game.players, action.actor) ?? {};
  const isAcquainted = byId(game.ruleset.factions, faction)?.acquainted;
  const mates = game.players.filter((mate) => isAcquainted && mate.faction === faction && mate.id !== action.actor);
  const to = mates.map(({ id }) => id).filter((id) => view(game, id).teamPicks.some(isLike(action)));
  const chat = to.length > 0 ? view(game, action.actor).channels.find(({ kind }) => kind === 'faction') : undefined;
  return { to, ...(chat && { channel: chat.id }) };
}

/** The pick of the actor's leader, if the actor can see it and it stands against his own. */
function overruling(
  { actor, ability, targets }: Action,
  { rules, ruleset, players, teamPicks }: View,
): Action | undefined {
  const leads = (player: string) =>
    byId(byId(ruleset.roles, byId(players, player)?.role)?.abilities ?? [], ability)?.team === 'leader';
  if (rules.teamPick !== 'leader' || leads(actor)) return undefined;
  const pick = teamPicks.find((each) => each.ability === ability && each.targets.length > 0 && leads(each.actor));
  return pick?.targets.join() === targets.join() ? undefined : pick;
}

/** A receipt for each choice that was made or taken back, and word of it to the actor's team. */
function receipts(
  before: Game | null,
  after: Game,
  lapsed: readonly GameEvent<'lapsed'>[],
  wordsFor: WordsFor,
): Part[] {
  const {
    catalogue: { posts },
    effects,
  } = wordsFor(null);
  const views = new Map<string, View>();
  const view = (game: Game, player: string) => {
    const key = `${String(game === after)} ${player}`;
    return views.get(key) ?? must(views.set(key, viewOf(effects, game, player)).get(key));
  };
  const isStanding = (action: Action) =>
    byId(after.players, action.actor)?.status === 'alive' && !lapsed.some((event) => isLike(event)(action));
  const dropped = before?.phase.id === after.phase.id ? choicesOnlyIn(before, after, slot).filter(isStanding) : [];
  const partsFor =
    (game: Game, own: 'noted' | 'withdrawn', shared: 'proposed' | 'retracted') =>
    (action: Action): Part[] => {
      const words = wordsFor(action.actor);
      const leaders = own === 'noted' && overruling(action, view(game, action.actor));
      return [
        [{ to: [action.actor] }, passage(leaders ? posts.overruled(leaders, words) : posts[own](action, words))],
        [teamOf(action, game, view), passage(posts[shared](action, words))],
      ];
    };
  return [
    ...dropped.flatMap(partsFor(before ?? after, 'withdrawn', 'retracted')),
    ...choicesOnlyIn(after, before, whole).flatMap(partsFor(after, 'noted', 'proposed')),
  ];
}

/** An event's lines in a letter, where a new role comes with its card. */
function letterLines(event: GameEvent, words: Narrating): Line[] {
  if (event.type === 'dealt')
    return [...passage(words.catalogue.posts.yourRole(event.role, words), true), ...briefing(event, words)];
  return [...eventLines(event, words), ...(event.type === 'became' ? briefing(event, words) : [])];
}

/** A player is told of a choice once. */
function isReceipted(event: GameEvent, choices: readonly Action[]): boolean {
  return (
    event.type === 'used' &&
    !event.openly &&
    choices.some((choice) => isLike(event)(choice) && choice.targets.join() === event.targets.join())
  );
}

/** Without a chat, each player has a letter of his own. */
function keysOf({ to, channel }: Address): string[] {
  const addresses = to === 'all' || channel !== undefined ? [{ to, channel }] : to.map((player) => ({ to: [player] }));
  return addresses.map((address) => JSON.stringify(address));
}

const addressIn = (key: string) => JSON.parse(key) as Address;

function readerOf(key: string): string | null {
  const { to } = addressIn(key);
  return to === 'all' ? null : must(to[0]);
}

/** A real group chat would show its members to a guest, or him to them. So where there can be one, speeches go by private mail. */
function hasGuests({ ruleset }: Game, { effects }: Narrating): boolean {
  const book = rulebookOf(ruleset, effects);
  return book.ruleset.roles.some((role) => ofType(book.risksOf(role), 'guest').length > 0);
}

/** The lines for each address, the public ones first. */
export function mailBetween(before: Game | null, after: Game, omit: readonly string[], wordsFor: WordsFor): Part[] {
  const entries = entriesOf(wordsFor(null).effects, before, after).filter((entry) => entry.to !== 'host');
  const earlier = choicesOnlyIn(before, null, whole);
  const stories = new Map<string, GameEvent[]>(keysOf({ to: 'all' }).map((key) => [key, []]));
  for (const { to, event } of entries) {
    if (omit.includes(event.type) || isReceipted(event, earlier)) continue;
    const channel =
      event.type === 'said' && event.channel?.kind !== 'will' && !hasGuests(after, wordsFor(null))
        ? event.channel?.id
        : undefined;
    for (const key of keysOf({ to, ...(channel !== undefined && { channel }) })) addTo(stories, key, event);
  }
  const letters = new Map(
    [...stories].map(([key, events]) => [key, tell(events, wordsFor(readerOf(key)), letterLines)]),
  );
  for (const player of unique(entries.flatMap(({ event }) => (event.type === 'substituted' ? event.player : [])))) {
    const key = must(keysOf({ to: [player] })[0]);
    const past = before ? handoverLines(before, player, omit, wordsFor(player)) : [];
    letters.set(key, [...past, ...(letters.get(key) ?? [])]);
  }
  const lapsed = entries.flatMap(({ event }) => (event.type === 'lapsed' ? event : []));
  for (const [address, lines] of receipts(before, after, lapsed, wordsFor))
    for (const key of address.to.length > 0 ? keysOf(address) : []) for (const line of lines) addTo(letters, key, line);
  return [...letters].map(([key, lines]) => [addressIn(key), lines]);
}
