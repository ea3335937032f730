// All that a policy is ever given. The game itself is held in `#` fields, which no cast can reach.
import { freeze } from 'immer';
import type { GameEvent } from '../effects/events';
import { byId } from '../model/collections';
import { NONE } from '../model/json';
import type { Action, OpenStage, Phase } from '../model/play';
import type { Ability } from '../model/ruleset';
import { picksSeenBy } from '../resolution/choices/teams';
import { selfImage } from '../resolution/state/groups';
import type { GameState } from '../resolution/state/state';
import type { Dice } from './dice';
import { Feed } from './feed';
import type { Bot, PlainBot, Square } from './policy';
import { type Desk, type Mail, Post, type Venue } from './post';

/** What is the same in every game of a run. All of it is frozen. */
export type Announcement = Pick<Square, 'ruleset' | 'rules' | 'effects' | 'lineup' | 'lineups' | 'draw' | 'players'>;

class TownSquare implements Square {
  readonly ruleset: Square['ruleset'];
  readonly rules: Square['rules'];
  readonly effects: Square['effects'];
  readonly lineup: Square['lineup'];
  readonly lineups: Square['lineups'];
  readonly draw: Square['draw'];
  readonly players: Square['players'];
  readonly #venue: Venue;
  readonly #post: () => Post;
  #events: Feed<GameEvent> | undefined;

  constructor(
    venue: Venue,
    post: () => Post,
    { ruleset, rules, effects, lineup, lineups, draw, players }: Announcement,
  ) {
    this.ruleset = ruleset;
    this.rules = rules;
    this.effects = effects;
    this.lineup = lineup;
    this.lineups = lineups;
    this.draw = draw;
    this.players = players;
    this.#venue = venue;
    this.#post = post;
  }

  get order(): Square['order'] {
    return this.#venue.order;
  }

  get phase(): Phase {
    return this.#venue.state.phase;
  }

  get stage(): OpenStage {
    return freeze(this.#venue.state.stage, true);
  }

  get events(): readonly GameEvent[] {
    return this.#post().fill((this.#events ??= new Feed()), (to) => !to);
  }

  get claims(): Square['claims'] {
    return this.#venue.claims.readOnly;
  }
}

class SeatedBot implements Bot {
  readonly id: string;
  readonly #state: GameState;
  readonly #post: () => Post;
  readonly #seat: number;
  #secrets: Feed<GameEvent> | undefined;
  #events: Feed<GameEvent> | undefined;

  constructor(
    state: GameState,
    post: () => Post,
    seat: number,
    readonly square: Square,
    readonly dice: Dice,
  ) {
    this.#state = state;
    this.#post = post;
    this.#seat = seat;
    this.id = state.at(seat).id;
  }

  static mailOf(bot: PlainBot): Mail | undefined {
    return #post in bot ? bot.#post().mailFor(bot.#seat) : undefined;
  }

  get role(): string {
    return selfImage(this.#state, this.#state.at(this.#seat)).role;
  }

  get faction(): string {
    return selfImage(this.#state, this.#state.at(this.#seat)).faction;
  }

  get secrets(): readonly GameEvent[] {
    return this.#post().fill((this.#secrets ??= new Feed()), (to) => to?.includes(this.#seat) ?? false);
  }

  get events(): readonly GameEvent[] {
    return this.#post().fill((this.#events ??= new Feed()), (to) => to?.includes(this.#seat) ?? true);
  }

  get teamPicks(): readonly Action[] {
    const picks = picksSeenBy(this.#state, this.#state.at(this.#seat));
    return picks.length === 0 ? NONE : Object.freeze(picks.map((choice) => this.#post().actionOf(choice)));
  }

  ability(id: string): Ability | undefined {
    const player = this.#state.at(this.#seat);
    const { self } = (player.actsAs ?? player.role).poses;
    const seeming = self === undefined ? undefined : byId(this.#state.ruleset.role(self).abilities, id);
    return (seeming ?? player.ability(id))?.data;
  }
}

/** The bots of a game, by seat. */
export function seatBots(venue: Venue, announced: Announcement, dice: Dice): Bot[] {
  // A policy that never listens pays for no post.
  let opened: Post | undefined;
  const post = () => (opened ??= new Post(venue));
  const square = Object.freeze(new TownSquare(venue, post, announced));
  return venue.state.players.map(({ seat }) => new SeatedBot(venue.state, post, seat, square, dice));
}

const desks = new WeakMap<PlainBot['square'], Desk>();

/**
 * For the default policy, which tampers with nothing. The simulator's own bots give it their lists without the proxies,
 * and a desk without the `WeakMap`: the two would cost a quarter of a game's time.
 */
export function mailOf(bot: PlainBot): Mail {
  const own = SeatedBot.mailOf(bot);
  if (own) return own;
  const { square, secrets } = bot;
  const desk = desks.get(square) ?? {};
  desks.set(square, desk);
  return { desk, secrets, events: square.events, claims: square.claims };
}
