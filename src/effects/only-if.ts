import { english, russian } from './language/cards';
import { holds } from './language/evaluate';
import * as schema from './language/schema';
import { type Condition, type Described } from './language/terms';
import { asHeld, calledAs, defineBuiltIn, optionsOf, type WordsOf } from './support/define';

/** Options of {@link onlyIf}. */
export interface OnlyIfOptions extends Described {
  readonly if: Condition;
}

const definition = defineBuiltIn({
  type: 'only-if',
  purpose: asHeld,
  may: (options) => [{ type: 'relay', if: options.if }],
  options: optionsOf<OnlyIfOptions>({ if: schema.condition, description: schema.description }),
  mentions: (options) => schema.mentionsOf(options.if),
  misfit: (options, setting) =>
    schema.whyNoSuchArgument(options.if, setting) ?? schema.whyTooEarly(options.if, setting, true),
  allows(scene, visit) {
    const isMet = holds(scene, visit, scene.options.if);
    if (!isMet) scene.miss(visit.target, scene.options.if);
    return isMet;
  },
});

/**
 * The whole action fails, as if it were blocked, unless a condition holds where it lands.
 *
 * @function
 */
export const onlyIf = calledAs(definition, (condition: Condition) => definition({ if: condition }));

export const words: WordsOf<typeof onlyIf> = {
  en: { card: english((options, t) => t.ending('It fails unless ', options.if)) },
  ru: { card: russian((options, t) => t.ending('Ход удаётся, только если ', options.if)) },
};
