import { defineEffect } from '../model/effect';
import { noOptions } from './support/options';

/**
 * Kills the target on the following night, past any guard or heal.
 *
 * @function
 * @group Effects
 */
export const poison = defineEffect({
  type: 'poison',
  options: noOptions,
  lethal: true,
  run(scene, { target }) {
    scene.mark(target);
  },
  onNight(scene, bearer) {
    scene.unmark();
    scene.attack(bearer, { pierces: true });
  },
});
