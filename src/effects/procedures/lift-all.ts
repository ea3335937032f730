import * as v from 'valibot';
import { LIMITS } from '../../model/limits';
import { isAlive } from '../../model/players';
import { fields, id, list, whole } from '../../model/schemas/common';
import { sentences } from '../../model/words';
import { defineBuiltIn, optionsOf, type WordsOf } from '../support/define';

/** Options of {@link liftAll}. */
export interface LiftAllOptions {
  /** The stage in which hands are raised: each action with a target in it is one hand. */
  readonly stage: string;
  /** Sizes of tie and table at which it is not held. It is never held for the whole table. */
  readonly except?: readonly { readonly tied: number; readonly living: number }[];
}

/**
 * Among a preset's effects: the same tie twice leads to a vote on lifting them all, which needs more than half of the living.
 *
 * @function
 */
export const liftAll = defineBuiltIn({
  type: 'lift-all',
  purpose: 'other',
  may: [],
  options: optionsOf<LiftAllOptions>({
    stage: id,
    except: v.optional(list(fields({ tied: whole(1), living: whole(1) }), LIMITS.parts)),
  }),
  mentions: ({ stage }) => ({ calls: [stage], ballots: [stage] }),
  verdicts: ['lifted', 'kept'],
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

export const words: WordsOf<typeof liftAll> = {
  en: {
    card: ({ stage, except = [] }, w) =>
      sentences(
        `The same tie twice leads to the stage “${w.stage(stage)}”. All the tied leave if more than half of the living are for it.`,
        `It is not held for ${w.either(['the whole table', ...except.map(({ tied, living }) => `${tied} out of ${living}`)])}.`,
      ),
    verdicts: {
      lifted: ({ tied, counts }, w) =>
        `Hands raised: ${counts[0]?.hands ?? 0}. Carried: ${w.players(tied)} ${tied.length > 1 ? 'all leave' : 'leaves'}.`,
      kept: ({ tied, counts }, w) =>
        `Hands raised: ${counts[0]?.hands ?? 0}. Not carried: ${w.players(tied)} ${tied.length > 1 ? 'stay' : 'stays'}.`,
    },
  },
  ru: {
    card: ({ stage, except = [] }, w) =>
      sentences(
        `Если одни и те же игроки дважды набрали поровну, проводится этап «${w.stage(stage)}». Все они уходят, если за это больше половины живых.`,
        `Нельзя поднимать ${w.either(['весь стол', ...except.map(({ tied, living }) => `${tied} из ${living}`)])}.`,
      ),
    verdicts: {
      lifted: ({ tied, counts }, w) =>
        `Поднято рук: ${counts[0]?.hands ?? 0}. Решение принято: ${w.players(tied)} ${tied.length > 1 ? 'покидают' : 'покидает'} стол.`,
      kept: ({ tied, counts }, w) =>
        `Поднято рук: ${counts[0]?.hands ?? 0}. Решение не принято: ${w.players(tied)} ${tied.length > 1 ? 'остаются' : 'остаётся'} за столом.`,
    },
  },
};
