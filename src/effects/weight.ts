import { defineEffect } from '../model/effect';
import { LIMITS } from '../model/limits';
import { whole } from '../model/schemas/common';
import { optionsOf } from './support/options';

/** Options of {@link weight}. */
export interface WeightOptions {
  readonly votes: number;
}

/**
 * A trait: its bearer's vote counts this many times. Only the result shows it.
 *
 * @function
 * @group Effects
 */
export const weight = defineEffect({
  type: 'weight',
  options: optionsOf<WeightOptions>({ votes: whole(1, LIMITS.players) }),
  votes: ({ votes }) => votes,
});
