// From a checked set-up to its players and their first stage.
import { must } from '../../model/collections';
import { type Problem, refusal } from '../../model/errors';
import { NONE } from '../../model/json';
import type { Logged } from '../../model/log';
import { Lots } from '../../model/lots';
import { phaseAt } from '../../model/play';
import type { Seat } from '../../model/players';
import type { Random } from '../../model/role-list';
import { start } from '../../resolution/flow/advance';
import { stagesFor } from '../../resolution/flow/phases';
import { PlayerState } from '../../resolution/state/player';
import { GameState } from '../../resolution/state/state';
import { lotsFrom } from '../restore';
import type { Plan } from './plan';
import { setAside, withBlanks } from './spares';

/** What the games of a plan share, whatever their cards. */
export type Table = Pick<Plan, 'ruleset' | 'rules' | 'seats' | 'spares'> & Partial<Pick<Plan, 'deck'>>;

export const ALREADY_WON: Problem = Object.freeze({
  code: 'already-won',
  path: 'setup.lineup',
  message: 'This lineup is won before it starts. It needs a hostile side, and enough others to resist it.',
});

/** Hands out shuffled cards to those who were given no role. */
export function dealCards({ ruleset }: Table, players: readonly Seat[], cards: readonly string[]): PlayerState[] {
  let dealt = 0;
  // Once V8 has optimised `map`, it makes another kind of array, and all the rules that read this one are compiled anew.
  return Array.from(players, (person, seat) =>
    PlayerState.dealt(ruleset, seat, person, ruleset.role(person.role ?? must(cards[dealt++]))),
  );
}

/** The players as they are dealt. A drawn lineup that has already won is drawn again, and it throws if none is left. */
export function deal(
  plan: Plan,
  seed: string,
  random: Random,
  shuffled: (cards: readonly string[]) => readonly string[],
): PlayerState[] {
  for (const cards of plan.deck.hands(random)) {
    const players = dealCards(plan, plan.players, shuffled(cards));
    if (!plan.deck.list || !begin(plan, players, seed).outcome) return players;
  }
  throw refusal('INVALID_SETUP', [ALREADY_WON]);
}

/** Opens the first stage for these players. If their lineup has already won, the state has an outcome. */
export function begin(
  { ruleset, rules, seats, spares: given, deck }: Table,
  players: readonly PlayerState[],
  seed: string,
  log?: Logged[],
  reasons?: Logged[],
): GameState {
  const { firstPhase } = rules;
  const spares = withBlanks(setAside(ruleset, players, seed, given), ruleset, deck, players.length);
  const position = {
    phase: phaseAt(firstPhase, 1),
    step: 0,
    stages: stagesFor({ ruleset, players, spares }, firstPhase, 1),
    pending: NONE,
    memory: NONE,
    teamUsage: NONE,
    changes: NONE,
    excused: NONE,
    drawn: NONE,
    newsDue: false,
    missed: players.map(() => 0),
    spares,
    quietSince: 0,
    outcome: null,
  };
  const state = new GameState({ ruleset, rules, seats, lots: lotsFrom(seed) }, position, players);
  state.log = log;
  state.reasons = reasons;
  start(state);
  return state;
}

/** The first stage of the game that a seed deals. It throws if that game is won already. */
export function opened(plan: Plan, seed: string, log?: Logged[]): { dealt: PlayerState[]; state: GameState } {
  const dealt = deal(plan, seed, new Lots(seed, 'setup', 'lineup'), (cards) =>
    new Lots(seed, 'setup', 'deal').shuffled(cards),
  );
  const state = begin(plan, dealt, seed, log, log);
  if (state.outcome) throw refusal('INVALID_SETUP', [ALREADY_WON]);
  return { dealt, state };
}
