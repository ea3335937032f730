// Every public function whose result reaches a player, as a host who follows the manual would call it for him.
import { deduce, sampleDeals } from '../../deduction';
import type { Engine } from '../../game/engine';
import type { View } from '../../knowledge/view';
import { isRuleError, type RuleError } from '../../model/errors';
import type { Game } from '../../model/game';
import type { Action, Speech } from '../../model/play';
import type { Context, Narrator } from '../../narration';
import { describeView, readToolCall, sampleGames, seatPolicy, sensiblePolicy, toolsFor } from '../../simulation';
import { attempt, isFor } from '../invariants/trial';

/** A player's id, or `null` for a spectator. */
export type Viewer = string | null;

/** What a viewer tries, in order to learn something by the answer. It is the same in both twins. */
export interface Attempts {
  readonly actions: readonly Action[];
  readonly speeches: readonly Speech[];
}

/** One viewer in one of two twin games. */
export interface Sight extends Attempts {
  readonly engine: Engine;
  readonly narrator: Narrator;
  /** The game when he last had news, and now. */
  readonly before: Game | null;
  readonly game: Game;
  readonly viewer: Viewer;
  readonly view: View;
  /** What the narrator is given: the whole game, unless it is closed. */
  readonly context: Context;
}

/** All that a player learns from a move of his: whether it is refused, and how. */
function answerTo(move: () => unknown): RuleError[] {
  const answer = attempt(move);
  return isRuleError(answer) ? [answer] : [];
}

const submitted = ({ engine, game, actions }: Sight) =>
  actions.map((each) => answerTo(() => engine.submitAction(game, each)));

export const refusalsIn = (sight: Sight): RuleError[] => submitted(sight).flat();

const ownCard = ({ view }: Sight) =>
  view.players.find(({ id }) => id === view.viewer) ?? { role: undefined, faction: undefined };
const typed = ({ actions }: Sight) =>
  actions.map(({ ability, targets }) => `${ability} ${targets.join(', ')}`).join('\n');

type Showings = Readonly<Record<string, (sight: Sight) => unknown>>;

/** The functions that are given the whole game, and so could tell any secret. */
export const FROM_THE_GAME: Showings = {
  viewFor: ({ view }) => view,
  legalActions: ({ engine, game, viewer }) => viewer === null || engine.legalActions(game, viewer),
  eventsBetween: ({ engine, before, game, viewer }) =>
    engine.eventsBetween(before, game).flatMap((delivery) => (isFor(delivery, viewer) ? [delivery.event] : [])),
  submitAction: submitted,
  withdrawAction: ({ engine, game, actions }) =>
    actions.slice(0, 3).map((each) => answerTo(() => engine.withdrawAction(game, each))),
  say: ({ engine, game, speeches }) => speeches.map((each) => answerTo(() => engine.say(game, each))),
  applyCommand: ({ engine, game, actions }) =>
    actions.slice(0, 2).map((each) => answerTo(() => engine.applyCommand(game, { type: 'submit', ...each }))),
};

/** The rest, which cost more. Each comparison draws one of them. */
export const NOW_AND_THEN: Showings = {
  findPlayer: ({ engine, game }) => ['Bob', 'mafia', '#2'].map((name) => attempt(() => engine.findPlayer(game, name))),
  'narrator.mail': ({ narrator, before, game, viewer }) =>
    narrator.mail(before, game).flatMap(({ to, ...letter }) => (isFor({ to }, viewer) ? [letter] : [])),
  'narrator.event': ({ narrator, context, view }) => view.events.slice(-3).map((each) => narrator.event(context, each)),
  'narrator.events': ({ narrator, context, view }) => narrator.events(context, view.events.slice(-12)),
  'narrator.error': (sight) => refusalsIn(sight).map((error) => sight.narrator.error(sight.context, error)),
  'narrator.roleCard': (sight) => {
    const { role, faction } = ownCard(sight);
    return role && sight.narrator.roleCard(sight.context, role, faction);
  },
  'narrator.tableCard': ({ narrator, context }) => narrator.tableCard(context),
  'narrator.label': ({ narrator: { label }, context, view }) => [
    view.players.map(({ id, role, faction }) => [
      label.player(context, id),
      role && label.role(context, role),
      faction && label.faction(context, faction),
    ]),
    view.actions.map(({ ability }) => label.ability(context, ability)),
    view.stage && label.stage(context, view.stage.id),
    label.phase(context, view.phase),
  ],
  'narrator.opening': ({ narrator, game }) => narrator.opening(game),
  'narrator.voteCount': ({ narrator, game }) => narrator.voteCount(game),
  'narrator.roster': ({ narrator, game }) => narrator.roster(game),
  'narrator.chronicle': ({ narrator, game }) => game.outcome ?? attempt(() => narrator.chronicle(game)),
  'narrator.roleMessage': ({ narrator, view }) => view.viewer && narrator.roleMessage(view),
  'narrator.read': (sight) => sight.viewer && sight.narrator.read(sight.view, typed(sight)),
  'narrator.reply': (sight) =>
    sight.viewer && sight.narrator.reply(sight.view, sight.narrator.read(sight.view, typed(sight)).unclear),
  describeView: ({ engine, view }) => describeView(view, { engine }),
  toolsFor: ({ view }) => toolsFor(view),
  readToolCall: ({ view, actions }) =>
    actions.map(({ ability: name, targets }) => attempt(() => readToolCall(view, { name, arguments: { targets } }))),
  seatPolicy: ({ engine, view }) => view.viewer && seatPolicy(sensiblePolicy, { engine, seed: 'twins' }).act(view),
  deduce: ({ engine, view }) => view.lineups && attempt(() => deduce(view, { engine })),
  // The search for a long random game takes seconds.
  sampleGames: ({ engine, view }) =>
    view.phase.number === 1 && view.lineups && attempt(() => sampleGames(view, { engine, count: 1, seed: 'twins' })),
  sampleDeals: ({ engine, view }) =>
    view.lineups && attempt(() => sampleDeals(view, { engine, count: 1, seed: 'twins' })),
};

/** What a host shows the table by acting on it. */
export const BY_CONDUCT: Showings = {
  mayCloseEarly: ({ engine, game }) => engine.mayCloseEarly(game),
};
