import { id } from '../model/schemas/common';
import { defineBuiltIn, optionsOf, spec, together, type WordsOf } from './support/define';
import { becoming, did } from './support/russian';

/** Options of {@link sleeper}. */
export interface SleeperOptions {
  /** The role that he takes when nobody of its faction is left. */
  readonly becomes: string;
}

const LIVES = { status: 'alive' };

/**
 * A trait: its bearer takes another role at the first dawn with none of that role's faction in play. The town cannot
 * win while he waits, and until he turns he wins only by being alive at the end.
 *
 * @function
 */
export const sleeper = defineBuiltIn({
  type: 'sleeper',
  places: ['trait', 'table'],
  options: optionsOf<SleeperOptions>({ becomes: id }),
  mentions: ({ becomes }) => ({ roles: [becomes] }),
  means: ({ becomes }) =>
    together(
      spec('when', {
        on: 'dawn',
        if: { not: { who: 'everybody', factionOf: becomes } },
        do: [spec('become', { role: becomes })],
      }),
      spec('win', { if: LIVES }),
      spec('if', { if: { side: 'town' }, do: [spec('win', { if: LIVES, blocks: 'town' })] }),
    ),
});

export const words: WordsOf<typeof sleeper> = {
  en: {
    card: ({ becomes }, w) =>
      `You become ${w.asRole(becomes) ?? w.role(becomes)} at the first dawn with nobody of that role’s side in play, and take up its cause. Until then the town cannot win while you live, and you win by being alive at the end.`,

    worked: ({ source, role }, w) => `${w.cast(source, role)} turned, since nobody of that side was left in play.`,
  },
  ru: {
    card: ({ becomes }, w) =>
      `Вы ${becoming(becomes, w)} в первое же утро, когда с той стороны никого не останется. До тех пор город не может победить, пока вы в игре, а вы побеждаете, только дожив до конца.`,

    worked: ({ source, role }, w) =>
      `${w.cast(source, role)} ${did(source, 'дождался', 'дожидается', w)} своего часа: с той стороны никого не осталось.`,
  },
};
