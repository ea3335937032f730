import * as v from 'valibot';
import type { Text } from '../model/ruleset';
import { flag, id, name } from '../model/schemas/common';
import { english, russian } from './language/cards';
import { tagName } from './language/naming';
import { isTag } from './language/evaluate';
import * as schema from './language/schema';
import type { Lasts } from './language/terms';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { lasting } from './support/durations';

/** Options of {@link tag}. */
export interface TagOptions {
  readonly id: string;
  readonly name?: Text;
  readonly remove?: boolean;
  /** For the `game` by default. */
  readonly lasts?: Lasts;
}

/**
 * Puts a secret mark on the target, for conditions to ask about, or takes it off.
 *
 * @function
 */
export const tag = defineBuiltIn({
  type: 'tag',
  purpose: 'other',
  may: ({ id: tag, remove }) => [{ type: remove ? 'untag' : 'tag', tag }],
  options: optionsOf<TagOptions>({ id, name: v.optional(name), remove: flag, lasts: schema.lasts }),
  run(scene, { actor, target: player }) {
    const { id: tag, remove, lasts = 'game' } = scene.options;
    scene.unmark(player, (mark) => isTag(mark, tag) && (remove === true || mark.by === actor));
    if (!remove) scene.mark(player, lasting(scene, lasts));
  },
});

export const words: WordsOf<typeof tag> = {
  en: {
    card: english(
      ({ id: tag, remove, lasts = 'game' }, t, w) =>
        `${t.is} ${remove ? 'no longer ' : ''}marked “${tagName(tag, w)}”${remove || lasts === 'game' ? '' : ` ${t.during(lasts)}`}.`,
    ),
    mark: () => 'a player whom you have marked',
  },
  ru: {
    card: russian(
      ({ id: tag, remove, lasts = 'game' }, t, w) =>
        `${remove ? t.does('теряет', 'теряете') : t.does('получает', 'получаете')} метку «${tagName(tag, w)}»${remove || lasts === 'game' ? '' : ` ${t.during(lasts)}`}.`,
    ),
    mark: () => 'тот, на ком есть ваша метка',
  },
};
