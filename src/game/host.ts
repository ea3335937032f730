// The host's corrections and rulings, each of which is one command.
import type { Game } from '../model/game';
import type { Person } from '../model/players';
import { current } from './open';
import { command } from './play';

/** The host takes a player out, in any phase. Choices by and on him are dropped, and the win is checked. */
export function removePlayer<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  player: string,
): Game<R, A> {
  return command(this, game, { type: 'remove', player });
}

/** The host brings a player back in his last role, and takes back his last shot. An heir keeps what he inherited. */
export function revivePlayer<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  player: string,
): Game<R, A> {
  return command(this, game, { type: 'revive', player });
}

/** Somebody else takes over a seat, with its id, its role and all that it has been told. */
export function substitutePlayer<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  player: string,
  person: Person,
): Game<R, A> {
  return command(this, game, { type: 'substitute', player, person });
}

/** The host gives a player another name to be found by, such as the nickname that the town has taken to. All are told. */
export function addAlias<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  player: string,
  alias: string,
): Game<R, A> {
  return command(this, game, { type: 'add-alias', player, alias });
}

/** The host gives a player another role, with its faction, from this moment on. */
export function changeRole<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  player: string,
  role: NoInfer<R>,
): Game<R, A> {
  return command(this, game, { type: 'change-role', player, role });
}

/** The host exchanges two players' cards, in one step. */
export function swapRoles<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  one: string,
  other: string,
): Game<R, A> {
  return command(this, game, { type: 'swap-roles', players: [one, other] });
}

/** Closes a tied vote, or a stage in which a team is tied, with the player whom a lot at the real table fell on. */
export function settleTie<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  player: string,
): Game<R, A> {
  return command(this, game, { type: 'settle-tie', player, phase: current(this, game).phase.id });
}

/** Closes the day's voting with a result that the host counted himself. An empty list jails nobody. */
export function declareVerdict<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  jailed: readonly string[],
): Game<R, A> {
  return command(this, game, { type: 'declare-verdict', jailed, phase: current(this, game).phase.id });
}

/** The host uses one of the preset's own effects on a player, such as a `foul`. */
export function callEffect<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  effect: string,
  player: string,
): Game<R, A> {
  return command(this, game, { type: 'call-effect', effect, player });
}

/**
 * The host awards the game to a faction or, with `null`, abandons it as a draw. Pending choices are dropped. A player
 * with a goal of his own still wins if he has met it.
 */
export function endGame<R extends string, A extends string>(
  this: unknown,
  game: Game<R, A>,
  faction: string | null,
): Game<R, A> {
  return command(this, game, { type: 'end-game', faction });
}
