// Who has yet to answer, and what is done about those who never do.
import type { Choice } from '../../model/game';
import type { GameState, Offer } from '../state/state';
import { admit, optionsFor } from './admit';
import { legalActionOf, offersTo } from './menus';
import { addChoice, choiceOf } from './pending';
import { isCompulsory } from './spares';
import { ordersIn, teamPicks } from './teams';

/** A player's choice of another ability that rules this one out. A pass rules out nothing. */
export function rivalChoice(state: GameState, seat: number, offer: Offer): Choice | undefined {
  return offer.oneOf === undefined ? undefined : choiceAmongRivals(state, seat, offer);
}

function choiceAmongRivals(state: GameState, seat: number, offer: Offer): Choice | undefined {
  const rivals = offersTo(state, seat).filter(
    (other) => other.ability !== offer.ability && other.oneOf === offer.oneOf,
  );
  return rivals.map(({ ability }) => choiceOf(state, seat, ability.id)).find((choice) => choice?.targets.length);
}

/** An instant ability is answered by its use, which takes it off the menu. */
export function isAnswered(state: GameState, seat: number, offer: Offer): boolean {
  return (choiceOf(state, seat, offer.ability.id) ?? rivalChoice(state, seat, offer)) !== undefined;
}

export function isAwaited(state: GameState, seat: number): boolean {
  return offersTo(state, seat).some((offer) => !offer.ability.optional && !isAnswered(state, seat, offer));
}

/** Counts a missed turn for each player who gave no answer at all, unless he lost one or his team has picked for him. */
export function countMissed(state: GameState, answers: readonly Choice[]): void {
  const silent: number[] = [];
  let next = 0;
  for (let seat = 0; seat < state.players.length; seat++) {
    const first = next;
    while (next < answers.length && answers[next]?.actor === seat) next++;
    if (next === first && offersTo(state, seat).length > 0) silent.push(seat);
  }
  if (silent.length > 0) chargeSilent(state, answers, silent);
}

function chargeSilent(state: GameState, answers: readonly Choice[], silent: readonly number[]): void {
  const picks = teamPicks(state, ordersIn(state, answers)).filter(({ namers }) => namers.length > 0);
  const excused = new Set(state.excused.filter(({ stage }) => stage === state.stage.id).map(({ seat }) => seat));
  for (const seat of silent) {
    const isCovered = ({ ability }: Offer) =>
      ability.optional ||
      (ability.team && picks.some(({ team }) => team.ability.id === ability.id && team.actor.isAllyOf(state.at(seat))));
    if (excused.has(seat) || offersTo(state, seat).every(isCovered)) continue;
    state.missed = withOneMore(state.missed, seat);
    state.missedInARow = withOneMore(state.missedInARow ?? state.missed.map(() => 0), seat);
  }
}

const withOneMore = (counts: readonly number[], seat: number) => counts.with(seat, (counts[seat] ?? 0) + 1);

/** Ends a seat's run of missed turns. */
export function notePresent(state: GameState, seat: number): void {
  if (state.missedInARow?.[seat]) state.missedInARow = state.missedInARow.with(seat, 0);
}

/** Draws targets for each compulsory ability that its holder left unanswered, and says whether there was any. */
export function forceCompulsory(state: GameState): boolean {
  if (!state.ruleset.hasCompulsory && !state.spares) return false;
  let hasForced = false;
  for (const actor of state.players) {
    for (const offer of offersTo(state, actor.seat)) {
      const { id, data } = offer.ability;
      if (!isCompulsory(state, actor, offer.ability) || isAnswered(state, actor.seat, offer)) continue;
      const { candidates, count } = legalActionOf(state, offer);
      const lots = state.lots(state.phase, JSON.stringify(['compulsory', actor.id, id]));
      const targets = lots.shuffled(candidates).slice(0, count);
      const argument =
        data.argument && (data.argument.default ?? lots.pick(optionsFor(state, actor, offer.ability) ?? ['']));
      addChoice(state, Object.freeze(admit(state, actor, offer, targets, argument)));
      hasForced = true;
    }
  }
  return hasForced;
}
