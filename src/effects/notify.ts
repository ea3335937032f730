import * as v from 'valibot';
import { field } from '../model/fields';
import type { Text } from '../model/ruleset';
import { text } from '../model/schemas/common';
import { english, russian } from './language/cards';
import { filled } from './language/naming';
import { playersIn } from './language/evaluate';
import * as schema from './language/schema';
import type { Who } from './language/terms';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { unstopped } from './support/russian';
import { telling } from './support/telling';

/** Options of {@link notify}. */
export interface NotifyOptions {
  /** `{0}` and so on stand for `names`. */
  readonly text?: Text;
  /** The target by default. */
  readonly tell?: Who | 'all';
  readonly names?: Who;
}

/**
 * Sends a message in the ruleset's words or, with no text, in the actor's own: his action's argument.
 *
 * @function
 */
export const notify = defineBuiltIn({
  type: 'notify',
  purpose: 'other',
  may: ({ tell = 'target', text: notice }) => [{ ...telling(tell), notice }],
  options: optionsOf<NotifyOptions>({ text: v.optional(text), tell: schema.hearers, names: v.optional(schema.who) }),
  mentions: ({ tell, names }) => schema.mentionsOf(tell, names),
  misfit: ({ text: words, tell, names }, setting) =>
    !words && setting.argument?.kind !== 'text'
      ? 'It needs a text, or an ability whose argument is one.'
      : schema.whyTooEarly(
          [tell, names].map((who) => ({ who })),
          setting,
        ),
  events: {
    /** A player's own words, with no signature. */
    message: { text: field.text },
  },
  run(scene, visit) {
    const { text: words, tell = 'target', names } = scene.options;
    const players = names === undefined ? [] : playersIn(scene, visit, names);
    const event = words
      ? ({ type: 'notice', topic: 'notify', text: words, players } as const)
      : ({ type: 'message', text: visit.argument ?? '' } as const);
    if (tell === 'all') scene.announce(event);
    else for (const hearer of playersIn(scene, visit, tell)) scene.tell(hearer, event);
  },
});

export const words: WordsOf<typeof notify> = {
  en: {
    card: english(({ text: words, tell = 'target', names }, t, w) => {
      const said = filled(words, names ? [`[${t.who(names).each}]`] : [], w);
      return `${tell === 'all' ? 'Everybody is' : t.does('are', 'is', t.who(tell))} ${said ? `told: “${said}”` : 'given your text, unsigned.'}`;
    }),
    events: { message: (event) => (event.text ? `A message: “${event.text}”` : 'An empty message has come.') },
  },
  ru: {
    card: russian(({ text: words, tell = 'target', names }, t, w) => {
      const said = filled(words, names ? [`[${t.who(names).each}]`] : [], w);
      return `${tell === 'all' ? 'Все получают' : t.does('получает', 'получаете', t.who(tell))} ${said ? `сообщение: «${unstopped(said)}».` : 'ваш текст без подписи.'}`;
    }),
    events: { message: (event) => (event.text ? `Вам записка: «${event.text}»` : 'Вам пришла пустая записка.') },
  },
};
