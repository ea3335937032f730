import { defineEffect } from '../model/effect';
import { VOTE } from '../model/ruleset';
import type { Scene } from '../model/scene';
import { flag } from '../model/schemas/common';
import { throughDay } from './support/durations';
import { optionsOf } from './support/options';

/** Options of {@link silence}. */
export interface SilenceOptions {
  /** The target loses every other ability too, until the night after that day is over. */
  readonly night?: boolean;
}

/**
 * The target has no vote in the coming day, which is announced.
 *
 * @function
 * @group Effects
 */
export const silence = defineEffect({
  type: 'silence',
  options: optionsOf<SilenceOptions>({ night: flag }),
  run(scene, { target }) {
    takeVote(scene, target, scene.options.night === true);
  },
  forbids: ({ night }, ability) => night === true || ability.id === VOTE,
});

export function takeVote(scene: Scene, player: string, night: boolean): void {
  scene.mark(player, { effect: silence({ night }), phases: throughDay(scene) + Number(night) });
  scene.announceIfAlive(player, { type: 'silenced', player, night });
}
