import { defineEffect } from '../model/effect';
import { id } from '../model/schemas/common';
import { throughNight } from './support/durations';
import { optionsOf } from './support/options';

/** Options of {@link appear}. */
export interface AppearOptions {
  /** The role, with its faction, that checks see. */
  readonly as: string;
}

/**
 * The target appears as another role tonight. As a trait, its bearer always does.
 *
 * @example
 * ```ts
 * import { appear, defineRole } from 'mafia-engine';
 *
 * const impostor = defineRole({ id: 'impostor', faction: 'mafia', traits: [appear({ as: 'doctor' })] });
 * ```
 *
 * @function
 * @group Effects
 */
export const appear = defineEffect({
  type: 'appear',
  options: optionsOf<AppearOptions>({ as: id }),
  mentions: ({ as }) => ({ roles: [as] }),
  run(scene, { target }) {
    scene.mark(target, { phases: throughNight(scene) });
  },
  appears: (scene) => scene.options.as,
});
