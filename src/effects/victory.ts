import { flag, id } from '../model/schemas/common';
import * as schema from './language/schema';
import { type Condition, type Described } from './language/terms';
import { defineBuiltIn, optionsOf, spec, type WordsOf } from './support/define';
import type { EffectWording } from '../model/words';

/** Options of {@link victory}. */
export interface VictoryOptions extends Described {
  readonly faction: string;
  /** It is asked of one of that faction's members, so it is best made of counts. */
  readonly if: Condition;
  /** The faction has no other way to win. */
  readonly only?: boolean;
}

const meaningOf = ({ faction, if: condition, only, description }: VictoryOptions) =>
  spec('win', { faction, if: condition, asSide: only ? 'only' : 'also', ...(description && { description }) });

/**
 * Among a preset's effects: a faction wins, and ends the game, as soon as a condition holds. It overrules the usual count.
 *
 * @function
 */
export const victory = defineBuiltIn({
  type: 'victory',
  places: ['table'],
  options: optionsOf<VictoryOptions>({
    faction: id,
    if: schema.condition,
    only: flag,
    description: schema.description,
  }),
  mentions: ({ faction, if: condition }) => schema.mentionsOf(condition, { faction }),
  means: meaningOf,
});

const card: EffectWording<VictoryOptions> = (options, w, place) => w.outline(meaningOf(options), place);

export const words: WordsOf<typeof victory> = { en: { card }, ru: { card } };
