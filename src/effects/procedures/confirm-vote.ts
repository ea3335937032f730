import type { Action } from '../../model/play';
import { isAlive } from '../../model/players';
import { id } from '../../model/schemas/common';
import { defineBuiltIn, type WordsOf } from '../support/define';
import { optionsOf } from '../support/options';

/** Options of {@link confirmVote}. */
export interface ConfirmVoteOptions {
  /** The stage of that ballot. An action in it that has a target is a yes, unless its argument is `no`. */
  readonly stage: string;
}

/**
 * Among a preset's effects: whoever a vote chooses is jailed only if a yes-or-no ballot, in which he has no say, confirms it.
 *
 * @function
 * @group Effects
 */
export const confirmVote = defineBuiltIn({
  type: 'confirm-vote',
  purpose: 'other',
  may: [],
  options: optionsOf<ConfirmVoteOptions>({ stage: id }),
  mentions: ({ stage }) => ({ calls: [stage] }),
  verdicts: ['accused', 'confirmed', 'acquitted'],
  onVerdict(scene, verdict) {
    const { reason, jailed } = verdict;
    if (jailed.length === 0 || !['most-votes', 'lot', 'all-tied'].includes(reason)) return verdict;
    scene.callStage({ id: scene.options.stage, candidates: jailed, barred: jailed });
    return { ...verdict, reason: 'accused', jailed: [], tied: jailed };
  },
  afterStage(scene, actions) {
    const { id: stage, candidates = [] } = scene.stage;
    if (stage !== scene.options.stage) return;
    const tied = candidates.filter((each) => isAlive(scene.player(each)));
    const cast = actions.filter(({ targets }) => targets.length > 0);
    const [ayes, noes] = [
      cast.filter(({ argument }) => argument !== 'no'),
      cast.filter(({ argument }) => argument === 'no'),
    ];
    const weight = (votes: readonly Action[]) => votes.reduce((sum, { actor }) => sum + scene.weightOf(actor), 0);
    const counts = [
      ...tied.map((accused) => ({ target: accused, hands: ayes.length })),
      { target: null, hands: noes.length },
    ];
    if (tied.length > 0)
      scene.deliver(
        weight(ayes) > weight(noes)
          ? { reason: 'confirmed', jailed: tied, tied, counts }
          : { reason: 'acquitted', tied, counts },
      );
  },
});

export const words: WordsOf<typeof confirmVote> = {
  en: {
    card: (_, w) =>
      `Whoever a vote chooses is ${w.voice.jailed} only if a second ballot gives more yes than no. The accused has no say in it.`,
    verdicts: {
      accused: ({ tied }, w) => `The vote falls on ${w.players(tied)}. The town must now say yes or no.`,
      confirmed: ({ tied, counts }, w) =>
        `Yes: ${counts[0]?.hands ?? 0}, no: ${counts.at(-1)?.hands ?? 0}. ${w.voice.sentence(tied, w)}`,
      acquitted: ({ tied, counts }, w) =>
        `Yes: ${counts[0]?.hands ?? 0}, no: ${counts.at(-1)?.hands ?? 0}. The town lets ${w.players(tied)} go.`,
    },
  },
  ru: {
    card: () =>
      'Выбранного голосованием осуждают, только если затем «за» окажется больше, чем «против». Сам он в этом не участвует.',
    verdicts: {
      accused: ({ tied }, w) =>
        `Больше всех голосов ${tied.length > 1 ? 'набирают' : 'набирает'} ${w.players(tied)}. Утверждаем приговор? Голосуйте «за» или «против».`,
      confirmed: ({ tied, counts }, w) =>
        `За: ${counts[0]?.hands ?? 0}, против: ${counts.at(-1)?.hands ?? 0}. ${w.voice.sentence(tied, w)}`,
      acquitted: ({ counts }) =>
        `За: ${counts[0]?.hands ?? 0}, против: ${counts.at(-1)?.hands ?? 0}. Приговор не утверждён.`,
    },
  },
};
