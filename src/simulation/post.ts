import type { GameEvent } from '../effects/events';
import { LogReader } from '../game/read/log';
import { must } from '../model/collections';
import type { Choice } from '../model/game';
import { freezeOwn } from '../model/json';
import type { Logged } from '../model/log';
import type { Action } from '../model/play';
import { toAction } from '../resolution/choices/pending';
import type { GameState } from '../resolution/state/state';
import type { Feed } from './feed';
import type { Bot, Square } from './policy';

/** What bots are seated at. */
export interface Venue {
  readonly state: GameState;
  /** The game's events so far. Until this is first called, none are made. */
  listen(): readonly Logged[];
  readonly claims: Feed<Square['claims'][number]>;
  readonly order: Square['order'];
}

/** Where the default policy keeps its notes on a game. */
export interface Desk {
  papers?: unknown;
}

/** What a bot has heard so far. In a simulated game it lacks the verdicts. */
export interface Mail extends Pick<Square, 'events' | 'claims'>, Pick<Bot, 'secrets'> {
  readonly desk: Desk;
}

/** Hands out a game's events to those who may see them. Each is read once, however many hear it, and only on demand. */
export class Post {
  readonly #venue: Venue;
  readonly #reader: LogReader;
  readonly #events: (GameEvent | undefined)[] = [];
  readonly #mail: readonly (Mail & { readonly secrets: GameEvent[] })[];
  readonly #actions = new Map<Choice, Action>();
  readonly #news: GameEvent[] = [];

  constructor(venue: Venue) {
    const { players, ruleset } = venue.state;
    const desk: Desk = {};
    this.#venue = venue;
    this.#reader = new LogReader(players, ruleset.known);
    this.#mail = players.map(() => ({ secrets: [], events: this.#news, claims: venue.claims.items, desk }));
  }

  mailFor(seat: number): Mail {
    this.#deliver();
    return this.#mail[seat] as Mail;
  }

  /** Brings a feed up to date with the events whose audience, `undefined` for everybody, passes a test. */
  fill(feed: Feed<GameEvent>, isFor: (to: Logged['to']) => boolean): readonly GameEvent[] {
    for (const log = this.#deliver(); feed.read < log.length; feed.read++) {
      const entry = must(log[feed.read]);
      if (isFor(entry.to)) feed.items.push((this.#events[feed.read] ??= this.#read(entry)));
    }
    return feed.readOnly;
  }

  /** A team's pick, which every later member is shown. */
  actionOf(choice: Choice): Action {
    let action = this.#actions.get(choice);
    if (!action) this.#actions.set(choice, (action = freezeOwn(toAction(this.#venue.state, choice))));
    return action;
  }

  #deliver(): readonly Logged[] {
    const log = this.#venue.listen();
    while (this.#events.length < log.length) {
      const entry = log[this.#events.length] as Logged;
      // A verdict is long, and tells the default policy nothing that the votes have not.
      const event = entry.type === 'verdict' ? undefined : this.#read(entry);
      this.#events.push(event);
      if (!event) continue;
      if (!entry.to) this.#news.push(event);
      else for (const seat of entry.to) must(this.#mail[seat]).secrets.push(event);
    }
    return log;
  }

  /** Most entries are votes, claims, cards and plain actions, which the general reader would take ten times as long over. */
  #read(entry: Logged): GameEvent {
    const { ids } = this.#venue.state.seats;
    const { type } = entry;
    if (type === 'voted')
      return Object.freeze({
        type,
        actor: must(ids[entry.actor]),
        target: entry.target === null ? null : must(ids[entry.target]),
      });
    if (type === 'said' && entry.claims && Object.keys(entry).length === 3) {
      const claims = entry.claims.map((claim) =>
        Object.freeze(Object.assign({}, claim, { player: must(ids[claim.player]) })),
      );
      return Object.freeze({ type, actor: must(ids[entry.actor]), claims: Object.freeze(claims) });
    }
    if (type === 'dealt')
      return Object.freeze({ type, player: must(ids[entry.player]), role: entry.role, faction: entry.faction });
    if (type === 'eliminated' && entry.role !== undefined && entry.faction !== undefined) {
      const { status, role, faction } = entry;
      return Object.freeze({ type, player: must(ids[entry.player]), status, role, faction });
    }
    if (type !== 'used' || entry.argument !== undefined) return this.#reader.event(entry);
    const targets = Object.freeze(this.#venue.state.seats.idsOf(entry.targets));
    return Object.freeze({
      type,
      actor: must(ids[entry.actor]),
      ability: entry.ability,
      targets,
      openly: entry.openly,
    });
  }
}
