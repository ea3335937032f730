import { defineEffect } from '../model/effect';
import { throughNight } from './support/durations';
import { noOptions } from './support/options';

/**
 * If the target leaves tonight, only the actor learns his role.
 *
 * @function
 * @group Effects
 */
export const conceal = defineEffect({
  type: 'conceal',
  options: noOptions,
  run(scene, { target }) {
    scene.mark(target, { phases: throughNight(scene) });
  },
  conceals: () => true,
  after(scene, { actor, target, pick }) {
    const { role, faction, status } = scene.player(target);
    // A result about somebody else than he picked would show a swap.
    if (status !== 'alive' && target === pick) scene.tell(actor, { type: 'revealed', player: target, role, faction });
  },
});
