import { whole } from '../../model/schemas/common';
import { defineBuiltIn, optionsOf, type WordsOf } from '../support/define';
import { before } from '../support/russian';

/** Options of {@link stalemate}. */
export interface StalemateOptions {
  readonly nights: number;
  /** The first night that counts. */
  readonly from: number;
}

/**
 * Among a preset's effects: so many nights running with nobody leaving, in them or between them, is a draw.
 *
 * @function
 */
export const stalemate = defineBuiltIn({
  type: 'stalemate',
  purpose: 'other',
  may: [],
  options: optionsOf<StalemateOptions>({ nights: whole(1), from: whole(1) }),
  afterStage(scene) {
    const { nights, from } = scene.options;
    const isDue = scene.stage.phase === 'night' && scene.phase.number >= from + nights - 1;
    if (isDue && scene.quietPhases >= 2 * nights - 1) scene.endInDraw();
  },
});

export const words: WordsOf<typeof stalemate> = {
  en: {
    card: ({ nights, from }, w) =>
      `From night ${from} on, ${w.count(nights, { one: 'one night', other: '# nights running' })} with nobody leaving is a draw.`,
    ended: () => 'Nobody has left the game for too long.',
  },
  ru: {
    card: ({ nights, from }, w) =>
      `Если начиная ${before(from, 'с')}-й ночи никто не выбывает ${nights === 1 ? 'за ночь' : w.count(nights, { one: '# ночь подряд', few: '# ночи подряд', other: '# ночей подряд' })}, объявляется ничья.`,
    ended: () => 'Слишком долго никто не выбывал.',
  },
};
