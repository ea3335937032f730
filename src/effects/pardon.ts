import { english, russian } from './language/cards';
import { defineBuiltIn, noOptions, type WordsOf } from './support/define';
import { throughDay } from './support/durations';

/**
 * A verdict does not jail the target in the coming day. Inside `when('jailed')`, it lets him off that verdict.
 *
 * @function
 */
export const pardon = defineBuiltIn({
  type: 'pardon',
  purpose: 'help',
  may: [],
  options: noOptions,
  run(scene, { target: accused }) {
    const { threat } = scene;
    if (threat?.player === accused && !threat.attack) scene.avert();
    else scene.mark(accused, { phases: throughDay(scene) });
  },
  onJail: (scene) => scene.avert(),
});

export const words: WordsOf<typeof pardon> = {
  en: {
    card: english((_, t) =>
      t.isTrait
        ? 'No verdict touches you.'
        : `${t.scope.moment === 'jailed' ? 'That' : 'That day’s'} verdict does not touch ${t.him}.`,
    ),
    worked: ({ source, role, target: accused }, w) =>
      source === accused
        ? `${w.cast(source, role)} is spared by that role’s own rule.`
        : `${w.cast(source, role)} had covered for ${w.player(accused)}.`,
  },
  ru: {
    card: russian((_, t) =>
      t.isTrait
        ? 'Приговоры на вас не действуют.'
        : `${t.scope.moment === 'jailed' ? 'Этот приговор' : 'Приговор этого дня'} на ${t.cases.accusative} не действует.`,
    ),
    worked: ({ source, role, target: accused }, w) =>
      source === accused
        ? 'Таково правило этой роли.'
        : `От приговора ${w.agree(source, 'спас', 'спасла', 'спасает')} ${w.cast(source, role)}.`,
  },
};
