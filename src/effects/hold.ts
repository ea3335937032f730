import { flag, id } from '../model/schemas/common';
import { english, russian } from './language/cards';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';

/** Options of {@link hold}. */
export interface HoldOptions {
  readonly stage: string;
  readonly forAll?: boolean;
}

/**
 * Has a stage held next: for the target alone, even if he has just left, or for everybody.
 *
 * @function
 */
export const hold = defineBuiltIn({
  type: 'hold',
  purpose: 'other',
  may: [],
  options: optionsOf<HoldOptions>({ stage: id, forAll: flag }),
  mentions: ({ stage }) => ({ calls: [stage] }),
  run(scene, { target: actor }) {
    const { stage, forAll } = scene.options;
    scene.callStage(forAll ? { id: stage } : { id: stage, actors: [actor] });
  },
});

export const words: WordsOf<typeof hold> = {
  en: {
    card: english(
      ({ stage, forAll }, t, w) => `The stage “${w.stage(stage)}” is held${forAll ? '' : ` for ${t.him}`}.`,
    ),
  },
  ru: {
    card: russian(
      ({ stage, forAll }, t, w) =>
        `${forAll ? 'Проводится' : `Для ${t.cases.genitive} проводится`} этап «${w.stage(stage)}».`,
    ),
  },
};
