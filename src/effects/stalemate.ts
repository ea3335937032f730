import { defineEffect } from '../model/effect';
import { whole } from '../model/schemas/common';
import { optionsOf } from './support/options';

/** Options of {@link stalemate}. */
export interface StalemateOptions {
  readonly nights: number;
  /** The first night that counts. */
  readonly from: number;
}

/**
 * Among a preset's effects: so many nights running with nobody leaving, in them or between them, is a draw.
 *
 * @function
 * @group Effects
 */
export const stalemate = defineEffect({
  type: 'stalemate',
  options: optionsOf<StalemateOptions>({ nights: whole(1), from: whole(1) }),
  afterStage(scene) {
    const { nights, from } = scene.options;
    const isDue = scene.stage.phase === 'night' && scene.phase.number >= from + nights - 1;
    if (isDue && scene.quietPhases >= 2 * nights - 1) scene.endInDraw();
  },
});
