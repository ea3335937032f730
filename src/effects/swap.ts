import { defineEffect } from '../model/effect';
import type { Ability } from '../model/ruleset';
import { noOptions } from './support/options';

/**
 * Every action on one of its two targets lands on the other, except other swaps.
 *
 * @function
 * @group Effects
 */
export const swap = defineEffect({
  type: 'swap',
  options: noOptions,
  interferes: [
    { actions: 'at', target: 0, moveTo: 1, ignores: isSwap },
    { actions: 'at', target: 1, moveTo: 0, ignores: isSwap },
  ],
});

function isSwap({ effects }: Ability): boolean {
  return effects.some(({ type }) => type === 'swap');
}
