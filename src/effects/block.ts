import { defineEffect } from '../model/effect';
import { noOptions } from './support/options';

/**
 * Stops every action of the target tonight.
 *
 * @function
 * @group Effects
 */
export const block = defineEffect({ type: 'block', options: noOptions, interferes: [{ actions: 'by' }] });
