// A bot that is made of one player's views, and of nothing else.
import stringify from 'safe-stable-stringify';
import type { GameEvent } from '../../effects/events';
import type { View } from '../../knowledge/view';
import { byId, must } from '../../model/collections';
import type { EffectSet } from '../../model/effect-set';
import { type Claim, turnOf } from '../../model/play';
import { abilitiesIn, type Ability, type PossibleLineup } from '../../model/ruleset';
import { heardAloud } from '../answers';
import { Feed } from '../feed';
import { commonTo } from '../common-roles';
import { diceFor } from '../dice';
import type { Bot, HeardClaim, Square } from '../policy';

/** What is the same for every seat of a game. */
export interface Briefing {
  readonly seed: string;
  readonly effects: EffectSet;
  readonly lineups: readonly PossibleLineup[] | undefined;
}

const ALWAYS_PUBLIC = new Set([
  ...['phase', 'summary', 'verdict', 'eliminated', 'substituted', 'revived', 'ended', 'whispered', 'will'],
  ...['polled', 'elected', 'forfeited', 'fouled', 'silenced'],
]);

/** A player's views, folded into what a policy is given. */
export class Viewer {
  readonly bot: Bot;
  /** His last speech to the town, if he made it today and has not left or come back since. */
  lastSaid: readonly Claim[] | undefined;
  #view: View;
  #day = 0;
  readonly #out = new Set<string>();
  readonly #all = new Feed<GameEvent>();
  readonly #public = new Feed<GameEvent>();
  readonly #secrets = new Feed<GameEvent>();
  readonly #claims = new Feed<HeardClaim>();

  constructor(id: string, first: View, briefing: Briefing) {
    this.#view = first;
    const now = () => this.#view;
    const own = () => must(byId(now().players, id));
    const dice = diceFor(briefing.seed, `seat ${id}`)(first.events.length);
    this.bot = {
      id,
      dice: Object.freeze(dice),
      square: this.#squareOf(briefing),
      secrets: this.#secrets.readOnly,
      events: this.#all.readOnly,
      get role() {
        return must(own().role);
      },
      get faction() {
        return must(own().faction);
      },
      get teamPicks() {
        return now().teamPicks;
      },
      ability(ability): Ability | undefined {
        const { ruleset } = now();
        const { abilities = [] } = must(byId(ruleset.roles, own().role));
        return (
          byId([...abilities, ...(ruleset.abilities ?? [])], ability) ??
          byId([...briefing.effects.grantedIn(ruleset), ...abilitiesIn(ruleset)], ability)
        );
      },
    };
  }

  /** Whether a view goes on from the last, as one after an undo does not. */
  isFollowedBy({ events }: View): boolean {
    return this.#all.items.every((was, index) => was === events[index] || stringify(was) === stringify(events[index]));
  }

  see(view: View): void {
    this.#view = view;
    for (const event of view.events.slice(this.#all.items.length)) {
      const isPublic = this.#isPublic(event);
      this.#all.items.push(event);
      (isPublic ? this.#public : this.#secrets).items.push(event);
      if (event.type === 'phase' && event.phase.kind === 'day' && event.phase.number > this.#day) {
        this.#day = event.phase.number;
        this.lastSaid = undefined;
      } else if (event.type === 'eliminated' || event.type === 'revived') {
        this.#out[event.type === 'eliminated' ? 'add' : 'delete'](event.player);
        if (event.player === this.bot.id) this.lastSaid = undefined;
      } else if (event.type === 'said' && isPublic) {
        this.#claims.items.push(...heardAloud(view.ruleset, { actor: event.actor, claims: event.claims }, this.#day));
        if (event.actor === this.bot.id) this.lastSaid = event.claims;
      }
    }
  }

  /** A view does not say who else was told of an event. One that may have been for him alone counts as a secret. */
  #isPublic(event: GameEvent): boolean {
    const { type } = event;
    if (type === 'voted' || type === 'unvoted') return this.#view.rules.secretBallot !== true;
    if (type === 'said') return !event.channel && !event.listeners;
    if (type === 'used') return event.openly;
    return type === 'revealed' ? !this.#out.has(event.player) : ALWAYS_PUBLIC.has(type);
  }

  #squareOf({ seed, effects, lineups: given }: Briefing): Square {
    const now = () => this.#view;
    const { rules } = now();
    const lineups = given ?? now().lineups ?? [];
    const players = Object.freeze(now().players.map(({ id }) => id));
    const orders = diceFor(seed, 'order');
    return Object.freeze({
      ...{
        rules,
        lineups,
        draw: now().draw,
        players,
        lineup: Object.freeze(commonTo(lineups)),
        effects: effects.plugins,
      },
      events: this.#public.readOnly,
      claims: this.#claims.readOnly,
      // In a closed game it grows.
      get ruleset() {
        return now().ruleset;
      },
      get order() {
        return orders(turnOf(now().phase, rules)).sample(players, Infinity);
      },
      get phase() {
        return now().phase;
      },
      get stage() {
        return must(now().stage ?? undefined);
      },
    });
  }
}
