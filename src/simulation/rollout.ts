// A run whose games all go on from one that is under way.
import { effectSetOf } from '../effects/built-in';
import { keptState } from '../game/commit';
import { defaultEngine, type Engine } from '../game/engine';
import { stateOf } from '../game/open';
import { shownDraw } from '../game/read/disclosure';
import { chunksOf, eventsFor } from '../game/read/log';
import { lotsFrom } from '../game/restore';
import { lineupsOf } from '../game/setup/lineups-of';
import type { EffectSet } from '../model/effect-set';
import type { Game } from '../model/game';
import { NONE } from '../model/json';
import { REASONS } from '../model/log';
import { isCurrent } from '../resolution/choices/pending';
import { ordersIn, teamPicks, victimOf } from '../resolution/choices/teams';
import { PlayerState } from '../resolution/state/player';
import { GameState } from '../resolution/state/state';
import { heardAloud } from './answers';
import { sensiblePolicy } from './bots/policy';
import { commonTo } from './common-roles';
import { diceFor } from './dice';
import type { HeardClaim } from './policy';
import type { Run, RunOptions } from './run';

/** A game that is checked and frozen, as one from storage is not. */
export const opened = (game: Game, engine: Engine = defaultEngine): Game =>
  keptState(game) ? game : engine.loadGame(game);

/** A player's role at the deal. */
export const dealtRoleOf = ({ role, pastRoles }: Game['players'][number]) => pastRoles?.[0] ?? role;

/** Whom the lot has picked for tied teams in tonight's closed stages. A later stage may have been told, so it stands. */
function drawnTonight(state: GameState): number[] {
  const closed = state.pending.filter((choice) => !isCurrent(state, choice));
  const byLot = teamPicks(state, ordersIn(state, closed)).filter(({ how }) => how === 'lot');
  return [...state.drawn, ...byLot.flatMap(({ namers: [carrier] }) => (carrier ? victimOf(carrier) : []))];
}

/** A working state that goes on from another, with the lots of a new seed. */
export function withLots(from: GameState, seed: string): GameState {
  const { ruleset, rules, seats, players } = from;
  return new GameState({ ruleset, rules, seats, lots: lotsFrom(seed) }, from, players, from);
}

function pastOf(game: Game, state: GameState, effects: EffectSet): NonNullable<Run['past']> {
  let day = 0;
  const claims: HeardClaim[] = [];
  for (const event of eventsFor(game, effects, undefined)) {
    if (event.type === 'phase' && event.phase.kind === 'day') day = event.phase.number;
    else if (event.type === 'said')
      claims.push(...heardAloud(game.ruleset, { actor: event.actor, claims: event.claims }, day));
  }
  const isDawn = game.phase.kind === 'day' && game.step === 1 && !game.pending.some((each) => isCurrent(state, each));
  return { day: isDawn ? day - 1 : day, claims };
}

export function runFrom(
  game: Game,
  { seed: runSeed, policy = sensiblePolicy, engine }: Pick<RunOptions, 'seed' | 'policy' | 'engine'>,
): Run {
  const effects = effectSetOf(engine?.effects);
  const start = stateOf(effects, game);
  const { ruleset } = start;
  const drawn = drawnTonight(start);
  const events = chunksOf(game).flatMap((chunk) => chunk.filter(({ type }) => !Object.hasOwn(REASONS, type)));
  const dealt = game.players.map((each, seat) =>
    PlayerState.dealt(ruleset, seat, each, ruleset.role(dealtRoleOf(each))),
  );
  const draw = shownDraw(game.disclosure);
  const lineups = (draw && lineupsOf(start, draw)) ?? NONE;
  return {
    ...{ ruleset: game.ruleset, rules: game.rules, effects: effects.plugins },
    ...{ players: Object.freeze(dealt.map(({ id }) => id)), lineups, lineup: Object.freeze(commonTo(lineups)) },
    ...{ seed: runSeed, policy, dice: diceFor(runSeed, 'bots'), orders: diceFor(runSeed, 'order') },
    ...(draw && { draw }),
    past: pastOf(game, start, effects),
    open(index) {
      const seed = `${runSeed}/${index}`;
      return {
        seed,
        dealt,
        state(log) {
          const state = withLots(start, seed);
          for (const event of log ? events : NONE) log?.push(event);
          state.log = log;
          state.drawn = drawn;
          return state;
        },
      };
    },
  };
}
