import * as v from 'valibot';
import { id, whole } from '../../model/schemas/common';
import { sentences } from '../../model/words';
import { defineBuiltIn, optionsOf, spec, type WordsOf } from '../support/define';
import { before } from '../support/russian';

/** Options of {@link lastAct}. */
export interface LastActOptions {
  readonly stage: string;
  /** Only if he is killed on this night. */
  readonly killedOnNight?: number;
  /** Not if this many players, or more, have been jailed. */
  readonly unlessJailed?: number;
}

/**
 * A trait: when its bearer leaves, a stage is held for him alone.
 *
 * @function
 */
export const lastAct = defineBuiltIn({
  type: 'last-act',
  options: optionsOf<LastActOptions>({
    stage: id,
    killedOnNight: v.optional(whole(1)),
    unlessJailed: v.optional(whole(1)),
  }),
  mentions: ({ stage }) => ({ calls: [stage] }),
  places: ['trait', 'table'],
  means({ stage, killedOnNight: night, unlessJailed }) {
    const condition = {
      ...(night !== undefined && { status: 'dead', phase: 'night', round: { from: night, to: night } }),
      ...(unlessJailed !== undefined && { count: { of: 'jailed', atMost: unlessJailed - 1 } }),
    };
    return spec('when', { on: 'left', if: condition, do: [spec('hold', { stage })] });
  },
});

export const words: WordsOf<typeof lastAct> = {
  en: {
    card: ({ stage, killedOnNight, unlessJailed }, w) =>
      sentences(
        killedOnNight === undefined ? 'When you leave the game,' : `If you are killed on night ${killedOnNight},`,
        `the stage “${w.stage(stage)}” is held for you${unlessJailed === undefined ? '.' : ','}`,
        unlessJailed !== undefined && `unless ${unlessJailed} or more players have been ${w.voice.jailed}.`,
      ),
  },
  ru: {
    card: ({ stage, killedOnNight, unlessJailed }, w) =>
      sentences(
        killedOnNight === undefined ? 'Когда вы выбываете,' : `Если вас убьют ${before(killedOnNight, 'в')}-ю ночь,`,
        `за вами остаётся «${w.stage(stage)}».`,
        unlessJailed !== undefined &&
          `Это право пропадает, если к тому времени голосованием вывели хотя бы ${w.count(unlessJailed, { one: '# игрока', other: '# игроков' })}.`,
      ),
  },
};
