import { sentences } from '../model/words';
import { english, russian } from './language/cards';
import { defineBuiltIn, type WordsOf } from './support/define';
import { needsCompany } from './support/misfits';
import { englishLimits, russianLimits, stopOptions, stopping } from './support/stopping';
import { did } from './support/russian';

/**
 * Stops every action of the target tonight.
 *
 * @example
 * ```ts
 * import { block, defineRole, Priority } from 'mafia-engine';
 *
 * const bouncer = defineRole({
 *   id: 'bouncer',
 *   faction: 'town',
 *   abilities: [{ id: 'bar', priority: Priority.block, targets: { self: false }, effects: [block()] }],
 * });
 * ```
 *
 * @function
 */
export const block = defineBuiltIn({
  type: 'block',
  purpose: 'block',
  may: [],
  misfit: (options, setting) =>
    setting.place === 'ability' || setting.isMark || setting.isHeld
      ? needsCompany(options, setting)
      : 'It belongs in an ability, or under a condition.',
  options: stopOptions,
  places: ['ability', 'trait', 'table'],
  interferes: (options) => stopping('by', options),
});

export const words: WordsOf<typeof block> = {
  en: {
    card: english((options, t, w) =>
      sentences(
        t.isOwn ? `Your actions fail${t.isTrait ? '' : ' tonight'}.` : `Stops every action of ${t.him} tonight.`,
        englishLimits(options, w),
      ),
    ),
    worked: ({ source, role, target }, w) =>
      source === target
        ? `${w.cast(source, role)} was stopped by that role’s own rule.`
        : `${w.player(target)} could not act, because of ${w.cast(source, role)}.`,
  },
  ru: {
    card: russian((options, t, w) =>
      sentences(
        t.isTrait
          ? 'Ваши ходы срываются.'
          : `Этой ночью ${t.isOwn ? 'ваши ходы срываются' : `вы срываете все ходы ${t.cases.genitive}`}.`,
        russianLimits(options, w),
      ),
    ),
    worked: ({ source, role, target }, w) =>
      source === target
        ? 'Таково правило этой роли.'
        : `${w.cast(source, role)} не ${did(source, 'дал', 'даёт', w)} ${w.declined(target, 'dative')} действовать.`,
  },
};
