import * as v from 'valibot';
import { defineEffect } from '../model/effect';
import { noOptions } from './support/options';

/**
 * Among a preset's effects: a removal cancels the vote being held, or else the next one.
 *
 * @function
 * @group Effects
 */
export const cancelVote = defineEffect({
  type: 'cancel-vote',
  options: noOptions,
  memory: v.boolean(),
  onLeave(scene, { status }) {
    if (status === 'removed') scene.remember(true);
  },
  beforeStage(scene) {
    if (!scene.stage.ballot || !scene.recall()) return undefined;
    scene.deliver({ reason: 'cancelled' });
    return 'skip';
  },
  onVerdict(scene, verdict) {
    if (!scene.recall() || verdict.reason === 'not-held') return verdict;
    scene.remember(false);
    return { reason: 'cancelled', jailed: [], tied: [], counts: [] };
  },
});
