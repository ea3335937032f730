import type { EffectSpec } from '../model/ruleset';
import { English } from './language/english';
import { playersIn } from './language/evaluate';
import { allOf, described, capital } from './language/phrasing';
import { Russian } from './language/russian';
import * as schema from './language/schema';
import { type Described, type Who } from './language/terms';
import { calledAs, defineBuiltIn, type WordsOf } from './support/define';
import { optionsOf } from './support/options';
import { closed } from './support/russian';

/** Options of {@link to}. */
export interface ToOptions extends Described {
  readonly who: Who;
  readonly do: readonly EffectSpec[];
}

const definition = defineBuiltIn({
  type: 'to',
  // What an action does to its own actor is its price, and not what it is for.
  purpose: ({ who }) => (who === 'actor' ? 'other' : undefined),
  may: ({ who }) => {
    const { among = 'everybody', where } = typeof who === 'string' ? { among: who, where: undefined } : who;
    return [{ type: 'relay', whom: among === 'actor' || among === 'target' ? among : 'anybody', if: where, among }];
  },
  options: optionsOf<ToOptions>({ who: schema.who, do: schema.effects, description: schema.description }),
  places: ['ability'],
  mentions: ({ who }) => schema.mentionsOf(who),
  misfit(options, setting) {
    if (options.who === 'other' && setting.ability && !setting.isHeld) return 'An action has no other player.';
    return schema.whyTooEarly(options.who, setting, schema.interferes(options.do));
  },
  holds: (options) => ({ scoped: options.do }),
  scope: (scene, visit) => playersIn(scene, visit, scene.options.who),
});

/**
 * Runs effects on other players in place of the target, who is then the `other`.
 *
 * @function
 * @group Effects
 */
export const to = calledAs(definition, (who: Who, effects: readonly EffectSpec[]) => definition({ who, do: effects }));

export const words: WordsOf<typeof to> = {
  en: {
    card: described(({ who, do: effects }, w, place) => {
      if (who === 'actor') return allOf(effects, 'self', w);
      const [name, text] = [new English(w, place).who(who), allOf(effects, 'ability', w)];
      // Quotation marks hold a card of their own, with its own target.
      const [own = '', ...quoted] = text.split('“');
      if (!/the target/i.test(own) || effects.length > 1) return `Here the target is ${name}. ${text}`;
      return capital([own.replace(/the target/i, () => name), ...quoted].join('“'));
    }),
  },
  ru: {
    card: described(({ who, do: effects }, w, place) => {
      if (who === 'actor') return allOf(effects, 'self', w);
      const [name, text] = [new Russian(w, place).who(who), allOf(effects, 'ability', w)];
      if (!text.startsWith('Цель ') || effects.length > 1) return `Цель здесь — ${name}. ${text}`;
      return capital(text.replace('Цель', () => closed(name)));
    }),
  },
};
