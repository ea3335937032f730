import * as v from 'valibot';
import { byId } from '../model/collections';
import { LIMITS } from '../model/limits';
import type { Text } from '../model/ruleset';
import { id, name, whole } from '../model/schemas/common';
import { sentences } from '../model/words';
import { listOf } from './language/terms';
import { titleOf } from './procedures/office';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { voteWeight } from './support/votes';

/** Options of {@link weight}. */
export interface WeightOptions {
  /** What his vote counts for, in halves if you like. */
  readonly votes?: number;
  /** Votes that stand against him before any is cast. */
  readonly against?: number;
  /** How many more votes it takes to jail him or, below zero, how many fewer. */
  readonly needed?: number;
  /** The one stage in whose vote `against` and `needed` count. Every vote by default. */
  readonly stage?: string;
  /** Makes it known to all under this name, such as "the raven's mark". Every count then shows it. */
  readonly knownAs?: Text;
  /** In the mark of an {@link office}: which. */
  readonly office?: string;
}

/**
 * A trait: its bearer weighs more, or less, in a vote. Only the result shows it, unless the town knows of it: it is
 * `knownAs` something, its bearer's role has been shown to all, or he has taken it by a `public` ability of the day.
 *
 * @function
 */
export const weight = defineBuiltIn({
  type: 'weight',
  purpose: ({ votes = 1, against = 0, needed = 0 }) => (votes < 1 || against > needed ? 'harm' : 'help'),
  may: [],
  options: optionsOf<WeightOptions>({
    votes: v.optional(voteWeight),
    against: v.optional(whole(1, LIMITS.players)),
    needed: v.optional(whole(-LIMITS.players, LIMITS.players)),
    stage: v.optional(id),
    knownAs: v.optional(name),
    office: v.optional(id),
  }),
  mentions: ({ stage }) => ({ stages: listOf(stage) }),
  misfit: ({ votes, against, needed }) =>
    (votes ?? against ?? needed) === undefined ? 'It needs `votes`, `against` or `needed`.' : undefined,
  votes: ({ votes = 1 }) => votes,
  handicap: (options) => options,
  // An office with no name of its own goes by its election's.
  knownAs: ({ knownAs, office }, ruleset) =>
    office === undefined
      ? knownAs
      : (titleOf(office, ruleset) ?? byId(ruleset.stages ?? [], office)?.name ?? { en: office }),
});

export const words: WordsOf<typeof weight> = {
  en: {
    card: ({ votes, against, needed = 0, stage, knownAs }, w) =>
      sentences(
        votes !== undefined && `Your vote counts as ${votes}.`,
        against !== undefined && `${stage === undefined ? 'Every' : 'The'} vote starts with ${against} against you.`,
        needed !== 0 &&
          `It takes ${w.count(Math.abs(needed), { one: '# vote', other: '# votes' })} ${needed > 0 ? 'more' : 'fewer'} to ${w.voice.jail} you.`,
        stage !== undefined && `That holds only in the stage “${w.stage(stage)}”.`,
        knownAs && 'Everybody knows this.',
      ),
    worked: ({ source, role, target }, w) =>
      `${w.cast(source, role)} changed how the votes of, or against, ${w.player(target)} count.`,
  },
  ru: {
    card: ({ votes, against, needed = 0, stage, knownAs }, w) => {
      const some = (count: number) => w.count(count, { one: '# голос', few: '# голоса', other: '# голосов' });
      return sentences(
        votes !== undefined && `Ваш голос считается за ${votes === 2 ? 'два' : votes.toLocaleString('ru')}.`,
        against !== undefined && `К началу голосования против вас уже ${some(against)}.`,
        needed !== 0 && `Чтобы осудить вас, нужно на ${some(Math.abs(needed))} ${needed > 0 ? 'больше' : 'меньше'}.`,
        stage !== undefined && `Это действует только на этапе «${w.stage(stage)}».`,
        knownAs && 'Об этом знают все.',
      );
    },
    worked: ({ source, role, target }, w) =>
      `Счёт голосов для ${w.declined(target, 'genitive')} меняет ${w.cast(source, role)}.`,
  },
};
