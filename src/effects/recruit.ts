import { english, russian } from './language/cards';
import { defineBuiltIn, noOptions, spec, type WordsOf } from './support/define';
import { needsAnother } from './support/misfits';

/**
 * A town player who survives the night joins the actor's faction, and keeps his role.
 *
 * @function
 */
export const recruit = defineBuiltIn({
  type: 'recruit',
  misfit: needsAnother,
  options: noOptions,
  places: ['ability'],
  means: () =>
    spec('later', {
      do: [spec('if', { if: { status: 'alive', side: 'town' }, do: [spec('become', { sideOf: 'actor' })] })],
    }),
});

export const words: WordsOf<typeof recruit> = {
  en: {
    card: english(
      (_, t) => `${t.does('join')} your side with the same role, if still a living town player after the night.`,
    ),
    missed: ({ target }, w) => `${w.player(target)} was not recruited, since only a living town player can be.`,
  },
  ru: {
    card: russian(
      (_, t) =>
        `${t.does('переходит', 'переходите')} на вашу сторону, сохраняя роль, если это мирный игрок, переживший ночь.`,
    ),
    missed: ({ target }, w) =>
      `${w.player(target)} не поддаётся вербовке: завербовать можно только живого мирного игрока.`,
  },
};
