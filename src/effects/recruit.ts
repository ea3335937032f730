import { english } from './language/english';
import { russian } from './language/russian';
import { defineBuiltIn, spec, type WordsOf } from './support/define';
import { needsAnother } from './support/misfits';
import { noOptions } from './support/options';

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
      (_, t) =>
        `If ${t.say(t.target, ['is', 'are'])} a town player who survives the night, they join your side and keep their role.`,
    ),
    missed: ({ target }, w) => `${w.player(target)} was not recruited, since only a living town player can be.`,
  },
  ru: {
    card: russian(
      (_, t) =>
        `Если ${t.target.each} — мирный игрок и переживёт эту ночь, то перейдёт на вашу сторону, сохранив роль.`,
    ),
    missed: ({ target }, w) =>
      `${w.player(target)} не поддаётся вербовке: завербовать можно только живого мирного игрока.`,
  },
};
