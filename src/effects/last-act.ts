import * as v from 'valibot';
import { defineEffect } from '../model/effect';
import { id, whole } from '../model/schemas/common';
import { optionsOf } from './support/options';

/** Options of {@link lastAct}. */
export interface LastActOptions {
  readonly stage: string;
  /** Only if he is killed on this night. */
  readonly killedOnNight?: number;
  /** Not if this many players, or more, have been jailed. */
  readonly unlessJailed?: number;
}

/**
 * A trait: when its bearer leaves, a stage is held for him alone.
 *
 * @function
 * @group Effects
 */
export const lastAct = defineEffect({
  type: 'last-act',
  options: optionsOf<LastActOptions>({
    stage: id,
    killedOnNight: v.optional(whole(1)),
    unlessJailed: v.optional(whole(1)),
  }),
  mentions: ({ stage }) => ({ calls: [stage] }),
  onLeave(scene, { player, status }) {
    const { stage, killedOnNight, unlessJailed = Infinity } = scene.options;
    const { kind, number } = scene.phase;
    if (killedOnNight !== undefined && !(status === 'dead' && kind === 'night' && number === killedOnNight)) return;
    if (scene.players.filter((each) => each.status === 'jailed').length < unlessJailed)
      scene.callStage({ id: stage, actors: [player] });
  },
});
