// The calls of a night at a table. Their order comes from the ruleset, and their answers from a trial of the night.
import { effectsOf } from '../../effects/built-in';
import { type Rulebook, rulebookOf } from '../../facts/rulebook';
import { must } from '../../model/collections';
import type { Game } from '../../model/game';
import { freezeOwn, NONE } from '../../model/json';
import type { GameState } from '../../resolution/state/state';
import { playable } from '../open';
import type { Call } from './call';
import { type Deck, deckOf } from './deck';
import { inWakingOrder } from './order';
import { type Result, resultsTonight } from './trial';
import { turnsTonight } from './turns';
import { wakingsOf } from './wakings';

function callsIn(state: GameState, book: Rulebook, deck: Deck, results: readonly Result[]): Call[] {
  // A stage that an effect has called, such as a last shot, is resolved by itself.
  const held = state.stageRules?.phase ? state.ruleset.schedule('night', state.phase.number) : [state.stage];
  const stages = held.map(({ id }) => id);
  const turns = inWakingOrder(book.ruleset.data, turnsTonight(state, book, deck, stages), stages);
  const wakings = wakingsOf(state, deck, turns, must(stages.at(-1)));
  const manner = !state.stageRules?.phase && !state.stageRules?.data.beforeNight && { eyesOpen: true as const };
  const takers = results.map((result) => wakings.find(({ takes }) => takes(result)));
  return wakings.flatMap((waking): Call[] => {
    const { callee, stage, abilities, isNeeded = true } = waking;
    const shows = results.filter((_, index) => takers[index] === waking).map(({ to, event }) => ({ to, event }));
    if (stage !== state.stage.id || !(isNeeded || shows.length > 0)) return [];
    const players = waking.players ?? state.seats.ids.filter((id) => shows.some(({ to }) => to.includes(id)));
    return [freezeOwn({ ...callee, players, abilities: abilities ?? NONE, shows, ...manner })];
  });
}

/**
 * The calls of the night's current stage, in waking order, for a host at a table. By day there are none. Ask again
 * after each choice: the calls stay the same, and their `shows` follow the choices. If the choices are made in this
 * order and not changed, and the host does not step in, the calls show every result exactly as dawn gives it.
 *
 * @example
 * ```ts
 * import { createGame, scriptFor, submitAction } from 'mafia-engine';
 * import { classic } from 'mafia-engine/presets';
 *
 * const players = [{ id: 'ann', role: 'cop' } as const, 'bob', 'cat', 'dan', 'eve'];
 * let game = createGame({ preset: classic, players });
 * game = submitAction(game, { actor: 'ann', ability: 'check', targets: ['bob'] });
 * const answer = scriptFor(game).find(({ role }) => role === 'cop')?.shows;
 * ```
 */
export function scriptFor<R extends string, A extends string>(this: unknown, game: Game<R, A>): Call<R, A>[] {
  const { past: saved, parent: state } = playable(this, game);
  if (state.phase.kind !== 'night') return [];
  const book = rulebookOf(saved.ruleset, effectsOf(this));
  const deck = deckOf(saved, book);
  return callsIn(state, book, deck, resultsTonight(saved, state)) as Call<R, A>[];
}
