import * as v from 'valibot';
import type { GameEvent } from '../effects/events';
import type { EffectPlugin } from '../model/effect';
import { isRecord } from '../model/json';
import type { Action, Claim, LegalAction, OpenStage, Phase } from '../model/play';
import type { Rules } from '../model/rules';
import type { Ability, Draw, Lineup, PossibleLineup, Ruleset } from '../model/ruleset';
import type { Dice } from './dice';

/** A claim that the town has heard, with its speaker and its day. `hostile` follows from its role or faction, if it had none. */
export type HeardClaim = Claim & { readonly hostile: boolean; readonly by: string; readonly day: number };

/** What everybody at the table knows. It is one object for a whole game, and always up to date. */
export interface Square {
  readonly ruleset: Ruleset;
  readonly rules: Rules;
  /** The engine's effects, which say what they are for and what their events teach. */
  readonly effects: readonly EffectPlugin[];
  /** The roles that were dealt, which the host is taken to have announced. Of a drawn lineup, those that are sure to be. */
  readonly lineup: Lineup;
  /** The lineups that may have been dealt: one, unless it was drawn, and none if they are too many or not disclosed. */
  readonly lineups: readonly PossibleLineup[];
  /** The role list from which the lineup was drawn, if that is disclosed. */
  readonly draw?: Draw | undefined;
  /** Everybody, in seat order. */
  readonly players: readonly string[];
  /** Everybody, in an order drawn for each day and night. Bots with one seed can break ties by it without a signal. */
  readonly order: readonly string[];
  readonly phase: Phase;
  readonly stage: OpenStage;
  /** The public events, oldest first. It only grows. */
  readonly events: readonly GameEvent[];
  /** What players have claimed to know of anybody's side, oldest first. It only grows. Opinions and intentions are only in `events`. */
  readonly claims: readonly HeardClaim[];
}

/** What one player knows. It is one object for a whole game, so a `WeakMap` can keep his notes under it. */
export interface Bot {
  readonly id: string;
  readonly role: string;
  readonly faction: string;
  /** The events told to him in private, oldest first. It only grows. */
  readonly secrets: readonly GameEvent[];
  /** Those and the public ones together, as his view has them. */
  readonly events: readonly GameEvent[];
  /** What his teammates have named so far for the team's action, as in his view. */
  readonly teamPicks: readonly Action[];
  readonly square: Square;
  readonly dice: Dice;
  /** One of his abilities, with its effects. */
  ability(id: string): Ability | undefined;
}

type Newer = 'effects' | 'lineups' | 'order';

/** All of a bot that the built-in policies read, so that one made by hand needs no more. Without `effects`, the built-in ones count. */
export interface PlainBot extends Omit<Bot, 'events' | 'square'> {
  readonly square: Omit<Square, Newer> & Partial<Pick<Square, Newer>>;
}

/** How simulated players behave. Keep nothing from one game to the next, or a split run will differ from a whole one. */
export interface Policy<Player = Bot> {
  /** The target, or targets, of one of a player's legal actions. An empty list passes, and an object can add an argument. */
  choose(bot: Player, action: LegalAction): string | readonly string[] | Pick<Action, 'targets' | 'argument'>;
  /**
   * What a player says to the town, by day or in his last words. He may be asked several times a day, and returns no
   * claims when he has nothing to add. A speech that repeats his last of that day is dropped.
   */
  speak?(bot: Player): readonly Claim[];
}

export const policySchema = v.custom<Policy>(
  (value) => isRecord(value) && typeof value.choose === 'function' && v.is(v.optional(v.function()), value.speak),
  'Expected an object with a choose method.',
);

/** Some targets with an argument drawn by lot, if the action takes one from a list. */
export function withAnyArgument({ dice, square }: PlainBot, { argument }: LegalAction, targets: readonly string[]) {
  if (!argument || targets.length === 0) return targets;
  return {
    targets,
    argument: argument.kind === 'text' ? '' : dice.pick<{ id: string }>(argument.options ?? square.ruleset.roles).id,
  };
}

/** Uses every ability and vote, on uniformly drawn legal targets. */
export const randomPolicy: Policy<PlainBot> = {
  choose(bot, action) {
    const { count, candidates, argument } = action;
    return count === 1 && !argument
      ? bot.dice.pick(candidates)
      : withAnyArgument(bot, action, bot.dice.sample(candidates, count));
  },
};
