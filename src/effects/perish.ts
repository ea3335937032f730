import { defineEffect } from '../model/effect';
import { noOptions } from './support/options';

/**
 * The actor dies if the target is of a hostile side other than his own. Nothing stops it.
 *
 * @function
 * @group Effects
 */
export const perish = defineEffect({
  type: 'perish',
  options: noOptions,
  lethal: true,
  run(scene, { actor, target }) {
    if (scene.factionOf(target).kind === 'hostile' && !scene.sameSide(actor, target)) scene.eliminate(actor, 'dead');
  },
});
