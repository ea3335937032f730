import { defineEffect } from '../model/effect';
import { noOptions } from './support/options';

/**
 * Stops every action aimed at the target tonight.
 *
 * @function
 * @group Effects
 */
export const hide = defineEffect({ type: 'hide', options: noOptions, interferes: [{ actions: 'at' }] });
