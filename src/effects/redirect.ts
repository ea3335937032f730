import { defineEffect } from '../model/effect';
import { noOptions } from './support/options';

/**
 * The single-target actions of its first target land on its second.
 *
 * @function
 * @group Effects
 */
export const redirect = defineEffect({
  type: 'redirect',
  options: noOptions,
  interferes: [
    { actions: 'by', target: 0, moveTo: 1, ignores: ({ targets }) => targets === 'self' || (targets.count ?? 1) > 1 },
  ],
});
