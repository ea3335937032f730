// Replaying a view's whole script under a guess, as far as the events agree.
import type { SampledDeal } from '../../deduction/deduce';
import { commit } from '../../game/commit';
import { stateOf } from '../../game/open';
import { eventsFor } from '../../game/read/log';
import { must } from '../../model/collections';
import type { Game } from '../../model/game';
import { withLots } from '../rollout';
import { type Mismatch, mismatchOf } from './mismatch';
import { endsStage, type StageScript } from './script';
import { type HiddenMoves, StageReplay, type Table } from './stage';

/** All that the viewer does not know. */
export interface Guess {
  readonly deal: SampledDeal;
  /** By round: the seed of its lots. */
  readonly seeds: readonly string[];
  /** By stage. What is missing is drawn from the policy. */
  readonly moves: readonly (HiddenMoves | undefined)[];
}

/** A guess that has been replayed. */
export interface Trial extends Guess {
  /** The game after each stage whose events agree with the view. */
  readonly games: readonly Game[];
  /** What is wrong in the stage after those. Nothing is, if the last game gives the view. */
  readonly mismatch: Mismatch | undefined;
}

/** The view to be explained. */
export interface Puzzle extends Table {
  readonly script: readonly StageScript[];
  readonly roles: readonly { readonly id: string }[];
  /** The game that starts with this deal, unless the deal has won already. */
  readonly start: (deal: SampledDeal, seed: string) => Game | undefined;
  readonly isSolvedBy: (game: Game) => boolean;
}

const UNEXPLAINED: Mismatch = { distance: 1, words: new Set() };

/** Each player's role, numbered among its holders. */
function cardsOf(deal: SampledDeal): string[] {
  const counts = new Map<string, number>();
  return deal.map(({ role }) => `${counts.set(role, (counts.get(role) ?? 0) + 1).get(role) ?? 0} ${role}`);
}

function reseeded({ effects }: Puzzle, game: Game, seed: string): Game {
  return game.seed === seed ? game : commit(withLots(stateOf(effects, game), seed), { ...game, seed });
}

/** Replays a guess on from the games of its first few stages. */
export function replayed(puzzle: Puzzle, guess: Guess, known: readonly Game[]): Trial {
  const { script, effects, seat } = puzzle;
  const { deal, seeds } = guess;
  const cards = cardsOf(deal);
  const games = [...known];
  const moves = [...guess.moves];
  const ended = (mismatch?: Mismatch): Trial => ({ deal, seeds, moves, games, mismatch });
  for (const stage of script.slice(known.length)) {
    const seed = must(seeds[stage.round]);
    const last = games.at(-1);
    const before = last ? reseeded(puzzle, last, seed) : puzzle.start(deal, seed);
    if (!before) return ended(UNEXPLAINED);
    const replay = new StageReplay(before, stage, cards, moves[games.length], puzzle);
    replay.play(!stage.events.some(endsStage));
    moves[games.length] = replay.moves;
    const { game } = replay;
    const since = eventsFor(game, effects, seat).slice(stage.start);
    const mismatch = mismatchOf(stage.events, since.slice(0, since.findIndex(endsStage) + 1 || undefined));
    if (mismatch) return ended(mismatch);
    if (stage === script.at(-1) && !puzzle.isSolvedBy(game)) return ended(UNEXPLAINED);
    games.push(game);
  }
  return ended();
}
