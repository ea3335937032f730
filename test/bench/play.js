import { legalActions, resolveDay, resolveNight, submitAction } from 'mafia-engine';

let state = 1;

/** A cheap repeatable draw, so that the players' own choosing hardly counts. */
export function below(bound) {
  state = (Math.imul(state, 1664525) + 1013904223) | 0;
  return ((state >>> 16) * bound) >>> 16;
}

export const namesFor = (size) => Array.from({ length: size }, (_, seat) => `player-${seat + 1}`);

function drawTargets({ count, candidates }) {
  const targets = [];
  while (targets.length < count) {
    const target = candidates[below(candidates.length)];
    if (!targets.includes(target)) targets.push(target);
  }
  return targets;
}

/** Everyone who may act uses every ability on random targets. Each action is passed to `onAction`. */
export function playStage(start, onAction) {
  let game = start;
  const actors =
    start.stages[0].actors ?? [...start.players].filter(({ status }) => status === 'alive').map(({ id }) => id);
  for (const actor of actors) {
    for (const legal of legalActions(game, actor)) {
      const action = { actor, ability: legal.ability, targets: drawTargets(legal) };
      game = submitAction(game, action);
      onAction(action);
    }
  }
  return game;
}

export const resolve = (game) => (game.phase.kind === 'night' ? resolveNight(game) : resolveDay(game));
