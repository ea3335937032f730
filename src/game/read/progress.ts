// Where the current stage stands.
import type { Game } from '../../model/game';
import type { LegalAction } from '../../model/play';
import { id, parse } from '../../model/schemas/common';
import { isAwaited } from '../../resolution/choices/awaiting';
import { legalActionOf, offersTo } from '../../resolution/choices/menus';
import { isLocked } from '../../resolution/flow/submit';
import type { GameState } from '../../resolution/state/state';
import { ballotsIn, countVotes } from '../../resolution/vote/tally';
import { current, stateOf } from '../open';

/** The votes for one name. */
export interface Standing {
  /** `null` is "jail nobody". */
  readonly target: string | null;
  readonly voters: readonly string[];
  /** What they count for. It differs from their number when somebody votes twice, which is his secret. */
  readonly weight: number;
}

/** How many turns a player has let pass without any answer. */
export interface MissedTurns {
  readonly player: string;
  readonly missed: number;
}

export function menuOf(state: GameState, seat: number): LegalAction[] {
  const menu: LegalAction[] = [];
  for (const offer of offersTo(state, seat))
    if (!isLocked(state, seat, offer.ability.id)) menu.push(legalActionOf(state, offer));
  return menu;
}

export function standingsOf(state: GameState): Standing[] {
  return countVotes(state, ballotsIn(state, state.pending)).map(({ target, voters, weight }) => ({
    target: target === null ? null : state.at(target).id,
    voters: state.seats.idsOf(voters),
    weight,
  }));
}

/** What a player may submit now. It is safe to show to that player. */
export function legalActions<A extends string>(this: unknown, game: Game<string, A>, player: string): LegalAction<A>[] {
  const state = stateOf(this, game);
  return menuOf(state, state.seats.find(player) ?? state.seats.seatOf(parse(id, player, 'player'))) as LegalAction<A>[];
}

/** Who has yet to answer in this stage; a pass is an answer. For the host only: at night it shows who has a role. */
export function awaitedPlayers(this: unknown, game: Game): string[] {
  const state = stateOf(this, game);
  return state.seats.ids.filter((_, seat) => isAwaited(state, seat));
}

/** The votes so far, in ballot order. For the host only: a player's view has what he may see of it. */
export function tally(this: unknown, game: Game): Standing[] {
  return standingsOf(stateOf(this, game));
}

/** How many turns each player has let pass without any answer. For the host only. */
export function missedTurns(this: unknown, game: Game): MissedTurns[] {
  const { players, missed } = current(this, game);
  return players.map((player, seat) => ({ player: player.id, missed: missed[seat] ?? 0 }));
}
