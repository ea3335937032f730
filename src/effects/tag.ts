import * as v from 'valibot';
import type { Text } from '../model/ruleset';
import { flag, id, name } from '../model/schemas/common';
import { be, target } from './language/english';
import * as en from './language/english';
import { isTag } from './language/evaluate';
import { capital, tagName } from './language/phrasing';
import { about } from './language/russian';
import * as ru from './language/russian';
import * as schema from './language/schema';
import type { Lasts } from './language/terms';
import { defineBuiltIn, type WordsOf } from './support/define';
import { lasting } from './support/durations';
import { optionsOf } from './support/options';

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
 * @group Effects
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
    card: ({ id: tag, remove, lasts = 'game' }, w, place) =>
      `${capital(be(target(place)))} ${remove ? 'no longer ' : ''}marked “${tagName(tag, w)}”${remove || lasts === 'game' ? '' : ` ${en.during(lasts)}`}.`,
  },
  ru: {
    card: ({ id: tag, remove, lasts = 'game' }, w, place) =>
      `${remove ? about(place, 'Вы теряете', 'Цель теряет') : about(place, 'Вы получаете', 'Цель получает')} метку «${tagName(tag, w)}»${remove || lasts === 'game' ? '' : ` ${ru.during(lasts, w)}`}.`,
  },
};
