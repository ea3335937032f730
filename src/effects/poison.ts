import { english, russian } from './language/cards';
import { defineBuiltIn, noOptions, spec, type WordsOf } from './support/define';
import { did } from './support/russian';

/**
 * Kills the target on the following night, past any guard or heal.
 *
 * @function
 */
export const poison = defineBuiltIn({
  type: 'poison',
  places: ['ability'],
  options: noOptions,
  // It wears off if he is out on that night.
  means: () => spec('when', { on: 'dusk', times: 1, lasts: 'next-night', do: [spec('attack', { pierces: true })] }),
});

export const words: WordsOf<typeof poison> = {
  en: {
    card: english((_, t) => `${t.does('die')} on the following night, past any guard, heal or armour.`),
    worked: ({ source, role, target }, w) => `${w.cast(source, role)} had poisoned ${w.player(target)} earlier.`,
  },
  ru: {
    card: russian(
      (_, t) => `${t.does('погибает', 'погибаете')} следующей ночью, и не спасут ни охрана, ни лечение, ни броня.`,
    ),
    worked: ({ source, role, target }, w) =>
      `${w.cast(source, role)} накануне ${did(source, 'отравил', 'травит', w)} ${w.declined(target, 'accusative')}.`,
  },
};
