import { flag } from '../../model/schemas/common';
import { defineBuiltIn, optionsOf, type WordsOf } from '../support/define';

/** Options of {@link ballot}. */
export interface BallotOptions {
  /** It is a vote for the target, and not against him. */
  readonly honours?: boolean;
}

/**
 * Makes an ability a vote in a ballot of its own, such as an election. Whoever has lost his vote has lost this one.
 *
 * @function
 */
export const ballot = defineBuiltIn({
  type: 'ballot',
  purpose: ({ honours }) => (honours ? 'help' : 'accuse'),
  may: [],
  options: optionsOf<BallotOptions>({ honours: flag }),
  places: ['ability'],
  misfit: (_, { isLate }) => (isLate ? 'It must stand in the ability itself.' : undefined),
});

export const words: WordsOf<typeof ballot> = {
  en: {
    card: ({ honours }) => (honours ? 'It is a vote for the target.' : 'It is a vote on whether the target leaves.'),
  },
  ru: {
    card: ({ honours }) => (honours ? 'Это голос в пользу цели.' : 'Это голос за приговор или против него.'),
  },
};
