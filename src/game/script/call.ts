import type { Delivery } from '../read/news';

/** Whom a call names: a role, a team or a group. One that names nobody wakes its players by a touch, one at a time. */
export interface Callee<RoleId extends string = string> {
  /** The role as its players know it. */
  readonly role?: RoleId;
  /** A faction whose members know each other. */
  readonly team?: string;
  /** Such as the lovers. */
  readonly group?: string;
}

/** One waking in a night at a table. Say aloud only its name and its abilities. */
export interface Call<RoleId extends string = string, AbilityId extends string = string> extends Callee<RoleId> {
  /** Who wakes, in seat order. With nobody, make the call all the same, so that the table cannot tell. */
  readonly players: readonly string[];
  /**
   * What the call asks for, even if it is used up: `legalActions` says what each player may do. A call with none lets
   * its players see each other, or gives results that had to wait.
   */
  readonly abilities: readonly AbilityId[];
  /** What may be shown, given the choices so far. Show each once its players have chosen, and only to those in its `to`. */
  readonly shows: readonly Delivery[];
  /** Nobody sleeps: an effect has called this stage, as for a last shot. Announce the news so far before it. */
  readonly eyesOpen?: true;
}
