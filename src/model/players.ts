import type { EffectSpec } from './ruleset';

/** How a player left. */
export type Exit = 'dead' | 'jailed' | 'removed';

/** For languages whose words agree with it. Without it, narration uses wording that fits anybody. */
export type Gender = 'male' | 'female';

/** The person in a seat. */
export interface Person {
  readonly name?: string | undefined;
  readonly gender?: Gender | undefined;
  /** Other names that the player is found by. Messages never use them, and another player's own name comes first. */
  readonly aliases?: readonly string[] | undefined;
}

/** A player as given to `createGame`. */
export interface Seat<RoleId extends string = string> extends Person {
  readonly id: string;
  /** A role given by hand. */
  readonly role?: RoleId | undefined;
}

/** A status: an effect that a player bears for a while. */
export interface Mark {
  readonly effect: EffectSpec;
  /** Who put it there, and with which ability. */
  readonly by?: string;
  readonly ability?: string;
  /** What that ability says of its attacks, which holds for those of the mark too. */
  readonly unseen?: true;
  readonly pierces?: true;
  /** A second player whom it concerns, such as a kinsman's kin. */
  readonly other?: string;
  /** The last turn in which it holds, counting each day and each night from 1. Without it, for good. */
  readonly until?: number;
}

/** How often a player has used a restricted ability, and his last use. */
export interface Usage {
  readonly ability: string;
  readonly count: number;
  readonly round: number;
  readonly targets: readonly string[];
  /** How many of the uses were on himself, where that is limited. */
  readonly onSelf?: number;
}

/** A player, as only the host may see him. */
export interface Player<RoleId extends string = string> extends Person {
  readonly id: string;
  readonly role: RoleId;
  readonly faction: string;
  readonly status: 'alive' | Exit;
  readonly marks?: readonly Mark[];
  readonly usage?: readonly Usage[];
  readonly pastRoles?: readonly RoleId[];
  /** The turn in which he joined his faction, if that was in play and the faction goes by seniority. */
  readonly joined?: number;
  /** What was shown of him as he left, if a menu may rest on that. */
  readonly grave?: { readonly role?: RoleId; readonly faction?: string };
  /** The role whose abilities he keeps until this phase ends, having just taken another. */
  readonly actsAs?: RoleId;
}

export function isAlive(player: Pick<Player, 'status'>): boolean {
  return player.status === 'alive';
}
