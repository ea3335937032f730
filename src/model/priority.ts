/**
 * The usual priorities; lower goes first. Among blocks, swaps and redirections a priority only breaks loops.
 * Any number will do, so a custom ability can go between two of these.
 */
export const Priority = Object.freeze({
  /** Leaving town for the night. */
  hide: 10,
  /** Swapping two players. */
  swap: 20,
  /** Stopping a player's actions. */
  block: 30,
  /** Sending a player's actions elsewhere. */
  redirect: 40,
  /** Disguises, bonds and other statuses that later actions read. */
  mark: 50,
  /** Heals and guards. */
  protect: 60,
  /** Shots and other attacks. */
  attack: 70,
  /** Checks, tracking and watching. */
  investigate: 80,
});
