import * as v from 'valibot';
import { sum } from '../../model/collections';
import type { Verdict } from '../../model/events';
import { LIMITS } from '../../model/limits';
import { isAlive } from '../../model/players';
import { abilitiesIn, stagesOf } from '../../model/ruleset';
import type { Scene } from '../../model/scene';
import { fields, id, whole } from '../../model/schemas/common';
import { totalOf } from '../../model/weights';
import { sentences, type Words } from '../../model/words';
import { defineBuiltIn, optionsOf, type WordsOf } from '../support/define';
import { englishCounts, figure, russianCounts } from '../support/votes';

/** Options of {@link confirmVote}. */
export interface ConfirmVoteOptions {
  /** The stage of that ballot. An action in it that has a target is a yes, unless its argument is `no`. */
  readonly stage: string;
  /** How many such ballots a day may have. After an acquittal the town votes again, while any is left. One by default. */
  readonly trials?: number;
}

/** How many trials a day has had that jailed nobody. */
const memory = fields({ day: whole(1), failed: whole(1) });

/** Holds the day's vote again, if the day has a trial left. */
function voteAgain(scene: Scene<ConfirmVoteOptions, v.InferOutput<typeof memory>>): void {
  const [day, kept] = [scene.phase.number, scene.recall()];
  const failed = (kept?.day === day ? kept.failed : 0) + 1;
  const vote = stagesOf(scene.ruleset).findLast(({ phase, ballot }) => phase === 'day' && ballot);
  if (!vote || scene.phase.kind !== 'day' || failed >= (scene.options.trials ?? 1)) return;
  scene.remember({ day, failed });
  scene.callStage({ id: vote.id, again: true });
}

/**
 * Among a preset's effects: whoever a vote chooses is jailed only if a yes-or-no ballot, in which he has no say, confirms it.
 *
 * @function
 */
export const confirmVote = defineBuiltIn({
  type: 'confirm-vote',
  purpose: 'other',
  may: [],
  options: optionsOf<ConfirmVoteOptions>({ stage: id, trials: v.optional(whole(1, LIMITS.parts)) }),
  memory,
  mentions: ({ stage }) => ({ calls: [stage], ballots: [stage] }),
  verdicts: ['accused', 'confirmed', 'acquitted'],
  onVerdict(scene, verdict) {
    const { reason, jailed } = verdict;
    if (jailed.length === 0 || !['most-votes', 'lot', 'first', 'all-tied'].includes(reason)) return verdict;
    scene.callStage({ id: scene.options.stage, candidates: jailed, barred: jailed });
    return { ...verdict, reason: 'accused', jailed: [], tied: jailed };
  },
  afterStage(scene, actions) {
    const { id: stage, candidates = [] } = scene.stage;
    if (stage !== scene.options.stage) return;
    const tied = candidates.filter((each) => isAlive(scene.player(each)));
    if (tied.length === 0) {
      voteAgain(scene);
      return;
    }
    const cast = actions.filter(({ targets }) => targets.length > 0);
    const ayes = cast.flatMap(({ actor, argument }) => (argument === 'no' ? [] : actor));
    const noes = cast.flatMap(({ actor, argument }) => (argument === 'no' ? actor : []));
    const weight = (voters: readonly string[]) => sum(voters.map((voter) => scene.weightOf(voter)));
    const isSecret = !abilitiesIn(scene.ruleset).some((ability) => ability.stage === stage && ability.public);
    const names = [...tied.map((accused) => ({ target: accused, voters: ayes })), { target: null, voters: noes }];
    const count = { tied, ...scene.publish(names, isSecret) };
    const isConfirmed = weight(ayes) > weight(noes);
    scene.deliver(isConfirmed ? { reason: 'confirmed', jailed: tied, ...count } : { reason: 'acquitted', ...count });
    if (!isConfirmed) voteAgain(scene);
  },
});

const yesAndNo = (yes: string, no: string) => (counts: Verdict['counts'], w: Words) => {
  const totals = counts.map(totalOf);
  return `${yes}: ${figure(totals[0] ?? 0, w)}, ${no}: ${figure(totals.at(-1) ?? 0, w)}.`;
};
const englishAnswers = yesAndNo('Yes', 'no');
const russianAnswers = yesAndNo('За', 'против');

export const words: WordsOf<typeof confirmVote> = {
  en: {
    card: ({ stage, trials = 1 }, w) =>
      sentences(
        `Whoever a vote chooses is ${w.voice.jailed} only if a second ballot (“${w.stage(stage)}”) gives more yes than no. The accused has no say in it.`,
        trials > 1 && `After an acquittal the vote is held again, up to ${trials} trials a day.`,
      ),
    verdicts: {
      accused: ({ tied, counts }, w) =>
        sentences(englishCounts(counts, w), `The vote falls on ${w.players(tied)}. The town must now say yes or no.`),
      confirmed: ({ tied, counts }, w) => `${englishAnswers(counts, w)} ${w.voice.sentence(tied, w)}`,
      acquitted: ({ tied, counts }, w) => `${englishAnswers(counts, w)} The town lets ${w.players(tied)} go.`,
    },
  },
  ru: {
    card: ({ stage, trials = 1 }, w) =>
      sentences(
        `Выбранного голосованием осуждают, только если на этапе «${w.stage(stage)}» голосов «за» окажется больше, чем «против». Сам он в этом не участвует.`,
        trials > 1 && `После оправдания голосуют заново; судов за день — не больше ${trials}.`,
      ),
    verdicts: {
      accused: ({ tied, counts }, w) =>
        sentences(
          russianCounts(counts, w),
          `Больше всех голосов ${tied.length > 1 ? 'набирают' : 'набирает'} ${w.players(tied)}. Утверждаем приговор? Голосуйте «за» или «против».`,
        ),
      confirmed: ({ tied, counts }, w) => `${russianAnswers(counts, w)} ${w.voice.sentence(tied, w)}`,
      acquitted: ({ counts }, w) => `${russianAnswers(counts, w)} Приговор не утверждён.`,
    },
  },
};
