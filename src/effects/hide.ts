import { sentences } from '../model/words';
import { english, russian } from './language/cards';
import { defineBuiltIn, type WordsOf } from './support/define';
import { needsCompany } from './support/misfits';
import { englishLimits, russianLimits, stopOptions, stopping } from './support/stopping';
import { did } from './support/russian';

/**
 * Stops every action aimed at the target tonight. As a trait, it stops those aimed at its bearer.
 *
 * @function
 */
export const hide = defineBuiltIn({
  type: 'hide',
  purpose: 'protect',
  may: [],
  misfit: needsCompany,
  options: stopOptions,
  places: ['ability', 'trait', 'table'],
  interferes: (options) => stopping('at', options),
});

export const words: WordsOf<typeof hide> = {
  en: {
    card: english((options, t, w) =>
      sentences(`Every action aimed at ${t.him}${t.isTrait ? '' : ' tonight'} fails.`, englishLimits(options, w)),
    ),
    worked: ({ source, role, target }, w) =>
      source === target
        ? `${w.cast(source, role)} could not be reached.`
        : `${w.cast(source, role)} had put ${w.player(target)} out of reach.`,
  },
  ru: {
    card: russian((options, t, w) =>
      sentences(
        `${t.isTrait ? 'Срываются' : 'Этой ночью срываются'} все ходы, направленные на ${t.cases.accusative}.`,
        russianLimits(options, w),
      ),
    ),
    worked: ({ source, role, target }, w) =>
      source === target
        ? `${w.cast(source, role)} вне досягаемости для чужих ходов.`
        : `${w.cast(source, role)} ${did(source, 'укрыл', 'укрывает', w)} ${w.declined(target, 'accusative')} от чужих ходов.`,
  },
};
