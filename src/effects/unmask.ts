import { defineEffect } from '../model/effect';
import { noOptions } from './support/options';

/**
 * Shows the target's true role to everybody.
 *
 * @function
 * @group Effects
 */
export const unmask = defineEffect({
  type: 'unmask',
  options: noOptions,
  run(scene, { target }) {
    const { role, faction } = scene.player(target);
    scene.announce({ type: 'revealed', player: target, role, faction });
  },
});
