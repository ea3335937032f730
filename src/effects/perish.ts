import { english, russian } from './language/cards';
import { defineBuiltIn, noOptions, spec, type WordsOf } from './support/define';

/**
 * The actor dies if the target is of a hostile side other than his own. Nothing stops it.
 *
 * @function
 */
export const perish = defineBuiltIn({
  type: 'perish',
  options: noOptions,
  places: ['ability'],
  means: () =>
    spec('if', { if: { side: 'hostile', ally: false }, do: [spec('to', { who: 'actor', do: [spec('eliminate')] })] }),
});

export const words: WordsOf<typeof perish> = {
  en: {
    card: english((_, t) => `You die if ${t.say(t.target, ['is', 'are'])} on a hostile side other than yours.`),
    worked: ({ source, role }, w) => `${w.cast(source, role)} visited a hostile player, which is fatal to that role.`,
  },
  ru: {
    card: russian((_, t) => `Вы погибаете, если ${t.target.each} — с чужой враждебной стороны.`),
    worked: ({ source, role }, w) =>
      `${w.cast(source, role)} ${w.agree(source, 'пришёл', 'пришла', 'приходит')} к врагу, а для этой роли такой визит смертелен.`,
  },
};
