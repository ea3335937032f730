import type { EffectSet } from '../model/effect-set';
import type { Game } from '../model/game';
import { Lots } from '../model/lots';
import { phaseId } from '../model/play';
import type { Ruleset } from '../model/ruleset';
import { PlayerState } from '../resolution/state/player';
import { CompiledRuleset } from '../resolution/state/ruleset';
import { Seats } from '../resolution/state/seats';
import { type Constants, GameState, isRevelation } from '../resolution/state/state';

const compiled = new WeakMap<Ruleset, CompiledRuleset>();

/** A frozen ruleset is compiled once. Any other may change under us. The engine must know all of its effects. */
export function compile(ruleset: Ruleset, effects: EffectSet): CompiledRuleset {
  const known = compiled.get(ruleset);
  if (known?.known === effects) return known;
  for (const { written } of effects.effectsIn(ruleset)) effects.definitionOf(written.spec);
  const fresh = new CompiledRuleset(ruleset, effects);
  if (Object.isFrozen(ruleset)) compiled.set(ruleset, fresh);
  return fresh;
}

export function lotsFrom(seed: string): Constants['lots'] {
  return ({ kind, number }, purpose) => new Lots(seed, phaseId(kind, number), purpose);
}

/** The working state of a game that has none, having come from storage or from another engine. */
export function restore(game: Game, effects: EffectSet): GameState {
  const ruleset = compile(game.ruleset, effects);
  const players = [...game.players].map((player, seat) => PlayerState.saved(ruleset, seat, player));
  const seats = new Seats(players.map(({ id }) => id));
  const state = new GameState({ ruleset, rules: game.rules, seats, lots: lotsFrom(game.seed) }, game, players);
  state.revealed = [...game.history, { entries: game.log }].flatMap(({ entries }) => entries.filter(isRevelation));
  return state;
}
