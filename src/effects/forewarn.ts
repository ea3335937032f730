import { defineEffect } from '../model/effect';
import { id } from '../model/schemas/common';
import { optionsOf } from './support/options';

/** Options of {@link forewarn}. */
export interface ForewarnOptions {
  /** A later stage of the night than the teams'. */
  readonly stage: string;
}

/**
 * A trait: when a stage opens, its bearer is told the teams' victims, and marks them for `targets.marked`.
 *
 * @function
 * @group Effects
 */
export const forewarn = defineEffect({
  type: 'forewarn',
  options: optionsOf<ForewarnOptions>({ stage: id }),
  mentions: ({ stage }) => ({ stages: [stage] }),
  onStage(scene, bearer) {
    if (scene.held || scene.stage.id !== scene.options.stage) return;
    const victims = scene.inSeatOrder(scene.teamPicks().flatMap(({ targets }) => targets));
    for (const victim of victims) scene.mark(victim, { phases: 1 });
    for (const other of victims.length > 0 ? victims : [null]) {
      scene.tell(bearer, { type: 'informed', player: bearer, about: 'victim', other });
    }
  },
});
