import { english, russian } from './language/cards';
import { defineBuiltIn, noOptions, type WordsOf } from './support/define';
import { needsAnother } from './support/misfits';
import { did } from './support/russian';

/**
 * Until the actor makes another bond, the target shares his fate when he is killed or jailed. Nothing stops it.
 *
 * @function
 */
export const bond = defineBuiltIn({
  type: 'bond',
  purpose: 'harm',
  may: [{ type: 'kill', later: true }, { type: 'bind' }],
  places: ['ability'],
  misfit: (options, setting) =>
    setting.isLate ? 'By then its actor may have died alone.' : needsAnother(options, setting),
  options: noOptions,
  run(scene, { actor, target, targets }) {
    if (target === targets[0]) scene.unmark(actor);
    scene.mark(actor, { other: target });
  },
  onLeave(scene, { status }) {
    const kin = scene.held?.other;
    if (kin !== undefined && status !== 'removed') scene.eliminate(kin, status);
  },
});

export const words: WordsOf<typeof bond> = {
  en: {
    card: english(
      (_, t, w) =>
        `If you are killed or ${w.voice.jailed}, ${t.say(t.target, ['shares', 'share'])} your fate. The bond holds until you make another.`,
    ),
    worked: ({ target, bearer }, w) => `${w.player(target)} was bound to ${w.player(bearer)}, and shared that fate.`,
  },
  ru: {
    card: russian(
      (_, t, w) =>
        `Если вас убьют или ${w.voice.jailed}, ${t.say(t.target, ['разделит', 'разделите'])} вашу судьбу. Связь держится, пока вы не выберете другого.`,
    ),
    worked: ({ target, bearer }, w) =>
      `${w.player(bearer)} ${did(bearer, 'потянул', 'тянет', w)} за собой ${w.declined(target, 'accusative')}.`,
  },
};
