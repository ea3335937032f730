import * as v from 'valibot';
import { defineEffect } from '../model/effect';
import { isAlive } from '../model/game';
import { LIMITS } from '../model/limits';
import { fields, id, list, whole } from '../model/schemas/common';
import { optionsOf } from './support/options';

/** Options of {@link liftAll}. */
export interface LiftAllOptions {
  /** The stage in which hands are raised: each action with a target in it is one hand. */
  readonly stage: string;
  /** Sizes of tie and table at which it is not held. It is never held for the whole table. */
  readonly except?: readonly { readonly tied: number; readonly living: number }[];
}

/**
 * Among a preset's effects: the same tie twice leads to a vote on jailing them all, which needs more than half of the living.
 *
 * @function
 * @group Effects
 */
export const liftAll = defineEffect({
  type: 'lift-all',
  options: optionsOf<LiftAllOptions>({
    stage: id,
    except: v.optional(list(fields({ tied: whole(1), living: whole(1) }), LIMITS.parts)),
  }),
  mentions: ({ stage }) => ({ calls: [stage] }),
  onVerdict(scene, verdict) {
    const { stage, except = [] } = scene.options;
    const tied = verdict.tied.length;
    const living = scene.players.filter(isAlive).length;
    const isHeld = tied < living && !except.some((size) => size.tied === tied && size.living === living);
    if (verdict.reason === 'deadlock' && isHeld) scene.callStage({ id: stage, candidates: verdict.tied });
    return verdict;
  },
  afterStage(scene, actions) {
    const { id: stage, candidates = [] } = scene.stage;
    if (stage !== scene.options.stage) return;
    const tied = candidates.filter((each) => isAlive(scene.player(each)));
    const hands = actions.filter(({ targets }) => targets.length > 0).length;
    const counts = tied.map((target) => ({ target, hands }));
    const isCarried = 2 * hands > scene.players.filter(isAlive).length;
    scene.deliver(isCarried ? { reason: 'lifted', jailed: tied, tied, counts } : { reason: 'kept', tied, counts });
  },
});
