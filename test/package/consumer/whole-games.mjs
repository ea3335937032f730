import { createGame, legalActions, resolveDay, resolveNight, submitAction } from 'mafia-engine';
import * as presets from 'mafia-engine/presets';

/** Everybody takes every action open to him, on targets that vary with the turn. */
function playStage(game, turn) {
  const { id: phase } = game.phase;
  for (const [seat, { id: actor }] of game.players.entries()) {
    for (const { ability } of legalActions(game, actor)) {
      // An instant ability may have ended the stage, or changed what is legal.
      if (game.phase.id !== phase) return game;
      const offer = legalActions(game, actor).find((action) => action.ability === ability);
      if (!offer) continue;
      const { candidates, count } = offer;
      const first = (turn + (seat % 3)) % candidates.length;
      const targets = [...candidates.slice(first), ...candidates.slice(0, first)].slice(0, count);
      game = submitAction(game, { actor, ability, targets });
    }
  }
  if (game.phase.id !== phase) return game;
  return game.phase.kind === 'night' ? resolveNight(game) : resolveDay(game);
}

function play(preset) {
  const players = Array.from({ length: Math.min(27, preset.lineups.max) }, (_, seat) => `Ёжик 🦔 ${seat}`);
  let game = createGame({ preset, players, seed: 'the same everywhere 🎲' });
  for (let turn = 0; !game.outcome; turn++) game = playStage(game, turn);
  return game;
}

console.log(JSON.stringify(Object.fromEntries(Object.values(presets).map((preset) => [preset.id, play(preset)]))));
