import * as v from 'valibot';
import type { Game } from '../../model/game';
import { fields, id, parse } from '../../model/schemas/common';
import { current, stateOf } from '../open';
import { PhaseLog } from './phase-log';
import type { Explanation, Question } from './facts';
import { abilityNodes, outcomeNodes, phaseNodes, playerNodes } from './questions';
import { grow } from './tree';

const questionSchema = v.pipe(
  fields({ player: v.optional(id), ability: v.optional(id), phase: v.optional(id) }),
  v.check(({ player, ability }) => ability === undefined || player !== undefined, 'An ability needs its player.'),
);

/**
 * Why things came out as they did, as facts with their reasons: what became of a player, what came of one of his
 * abilities, all that happened in a phase, or who won. For the host only: it tells every secret.
 *
 * @example
 * ```ts
 * import { createGame, explain, resolveNight } from 'mafia-engine';
 * import { createNarrator } from 'mafia-engine/narration';
 * import { classic } from 'mafia-engine/presets';
 *
 * const players = [{ id: 'ann', role: 'mafioso' } as const, 'bob', 'cat', 'dan', 'eve'];
 * const game = resolveNight(createGame({ preset: classic, players }));
 * const answer = explain(game, { player: 'ann', ability: 'shoot', phase: 'night-1' });
 * createNarrator().explanation(game, answer); // ann never submitted “Shoot”.
 * ```
 */
export function explain<A extends string>(
  this: unknown,
  game: Game<string, A>,
  question: Question<NoInfer<A>> | 'outcome' = {},
): Explanation[] {
  const saved = current(this, game);
  const state = stateOf(this, saved);
  if (question === 'outcome') return grow(outcomeNodes(new PhaseLog(state, saved), new PhaseLog(state, saved, 'over')));
  const { player, ability, phase } = parse(questionSchema, question, 'question');
  if (player === undefined) return grow(phaseNodes(new PhaseLog(state, saved, phase)));
  const { seat, alive } = state.player(player);
  if (ability !== undefined) return grow(abilityNodes(new PhaseLog(state, saved, phase), player, ability));
  return grow(playerNodes(new PhaseLog(state, saved, phase ?? (alive ? undefined : { leaving: seat })), player));
}
