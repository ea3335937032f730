import { effectsOf } from '../../effects/built-in';
import type { Disclose, Disclosure, Game, Setup } from '../../model/game';
import { frozenCopy, NONE } from '../../model/json';
import { lineupOf } from '../../model/lineups';
import { randomSeed } from '../../model/lots';
import type { PlayerState } from '../../resolution/state/player';
import { commit } from '../commit';
import { opened } from './deal';
import type { Deck } from './lineup';
import { type Plan, planSetup } from './plan';

const UNDISCLOSED: Disclosure = Object.freeze({ disclose: 'nothing' });

function disclosureOf({ draw }: Deck, players: readonly PlayerState[], disclose: Disclose = 'nothing'): Disclosure {
  if (disclose === 'lineup' || (disclose === 'possible' && !draw))
    return frozenCopy({ disclose, draw: { base: lineupOf(players.map(({ role }) => role.id)), picks: [] } });
  if (draw) return frozenCopy({ disclose, draw });
  return disclose === 'nothing' ? UNDISCLOSED : frozenCopy({ disclose });
}

/**
 * Deals the roles and opens the first phase.
 *
 * @example
 * ```ts
 * import { createGame } from 'mafia-engine';
 * import { classic } from 'mafia-engine/presets';
 *
 * const game = createGame({
 *   preset: classic,
 *   players: ['ann', 'bob', 'cat', 'dan', 'eve', 'fay', 'gus'],
 *   lineup: { mafioso: 2, cop: 1, doctor: 1, citizen: 3 },
 * });
 * ```
 */
export function createGame<R extends string, A extends string>(this: unknown, setup: Setup<R, A>): Game<R, A> {
  return dealtGame(planSetup(effectsOf(this), setup), setup) as Game<R, A>;
}

/** The same for a record's set-up, which an earlier version may have accepted. */
export function recordedGame(self: unknown, setup: Setup): Game {
  return dealtGame(planSetup(effectsOf(self), setup, true), setup);
}

function dealtGame(plan: Plan, { seed = randomSeed(), disclose }: Setup): Game {
  const { dealt, state } = opened(plan, seed, []);
  const shown = disclosureOf(plan.deck, dealt, disclose);
  const disclosure = plan.spares ? Object.freeze({ ...shown, spares: plan.spares }) : shown;
  return commit(state, { seed, disclosure, history: NONE, log: NONE });
}
