// Where the current stage stands.
import type { View } from '../../knowledge/view';
import { sum } from '../../model/collections';
import type { Game } from '../../model/game';
import type { LegalAction } from '../../model/play';
import { id, parse } from '../../model/schemas/common';
import { publish, totalOf } from '../../model/weights';
import { isAwaited } from '../../resolution/choices/awaiting';
import { legalActionOf, offersTo } from '../../resolution/choices/menus';
import { isLocked } from '../../resolution/flow/submit';
import { publicWeights } from '../../resolution/hooks/hooks';
import type { GameState } from '../../resolution/state/state';
import { ballotsIn, countVotes, handsIn, namesVotedFor } from '../../resolution/vote/tally';
import { amended } from '../../resolution/vote/verdict';
import { current, stateOf } from '../open';

/** The votes for one name. */
export interface Standing {
  /** `null` is "jail nobody". */
  readonly target: string | null;
  readonly voters: readonly string[];
  /** Those whose votes the rules will add if they stay silent, as sport's go to the last nominee. */
  readonly uncast?: readonly string[];
  /** What all of these count for, secret weights included. */
  readonly weight: number;
}

/** How many turns a player has let pass without any answer. */
export interface MissedTurns {
  readonly player: string;
  readonly missed: number;
  /** How many of those came since his last choice. A pass is a choice. */
  readonly inARow: number;
}

export function menuOf(state: GameState, seat: number): LegalAction[] {
  const menu: LegalAction[] = [];
  for (const offer of offersTo(state, seat))
    if (!isLocked(state, seat, offer.ability.id)) menu.push(legalActionOf(state, offer));
  return menu;
}

export function standingsOf(state: GameState): Standing[] {
  const cast = ballotsIn(state, state.pending);
  const hasVoted = new Set(cast.map(({ voter }) => state.at(voter).id));
  // The ruleset's effects may write as they count, so they get a copy.
  return countVotes(state, state.isBallot ? amended(state.fork([]), cast) : cast).map((count) => {
    const { target, voters } = handsIn(state, count);
    const uncast = voters.filter((voter) => !hasVoted.has(voter));
    const raised = voters.filter((voter) => hasVoted.has(voter));
    return { target, voters: raised, ...(uncast.length > 0 && { uncast }), weight: count.weight };
  });
}

/** The votes so far, as everybody may know them. */
export function openTally(state: GameState): NonNullable<View['tally']> {
  const known = publicWeights(state);
  return namesVotedFor(state, countVotes(state, ballotsIn(state, state.pending)), known).map((name) => {
    const { counts, weights } = publish([name], known, false);
    return weights ? { ...name, weight: sum(counts.map(totalOf)), weights } : name;
  });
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

/** How many turns each player has let pass without any answer. A substitute starts from 0. For the host only. */
export function missedTurns(this: unknown, game: Game): MissedTurns[] {
  const { players, missed, missedInARow } = current(this, game);
  return players.map((player, seat) => ({
    player: player.id,
    missed: missed[seat] ?? 0,
    inARow: missedInARow?.[seat] ?? 0,
  }));
}
