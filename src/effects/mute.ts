import { field } from '../model/fields';
import { capital } from '../model/words';
import { english, russian } from './language/cards';
import * as schema from './language/schema';
import type { Lasts } from './language/terms';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { lasting } from './support/durations';
import { telling } from './support/telling';

/** Options of {@link mute}. */
export interface MuteOptions {
  /** For the `day` by default. */
  readonly lasts?: Lasts;
}

/**
 * The target may not speak to the town or whisper, and is told so. He keeps his vote and his private chats.
 *
 * @function
 */
export const mute = defineBuiltIn({
  type: 'mute',
  purpose: 'harm',
  may: [telling('target')],
  options: optionsOf<MuteOptions>({ lasts: schema.lasts }),
  mutes: true,
  events: {
    /** To a player: he may not speak for so many phases, this one included, or for good. */
    muted: { player: field.player, phases: field.optional(field.count) },
  },
  run(scene, { target: player }) {
    const marking = lasting(scene, scene.options.lasts ?? 'day');
    scene.mark(player, marking);
    scene.tell(player, { type: 'muted', player, ...marking });
  },
});

export const words: WordsOf<typeof mute> = {
  en: {
    card: english(
      ({ lasts = 'day' }, t) =>
        `${t.does('may', 'may')} not speak to the town or whisper${t.isTrait ? '' : ` ${t.during(lasts)}`}.`,
    ),
    events: { muted: ({ phases }) => `You may not speak to the town or whisper${phases ? ' for a while' : ''}.` },
  },
  ru: {
    card: russian(
      ({ lasts = 'day' }, t) =>
        `${capital(t.cases.dative)} ${t.isTrait ? '' : `${t.during(lasts)} `}запрещено говорить с городом и шептаться.`,
    ),
    events: { muted: ({ phases }) => `Вам ${phases ? 'на время ' : ''}запрещено говорить с городом и шептаться.` },
  },
};
