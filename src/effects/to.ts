import { type EffectSpec, targetingOf } from '../model/ruleset';
import { english, russian, type Phrases } from './language/cards';
import { playersIn } from './language/evaluate';
import { paragraph, type Said } from '../model/words';
import * as schema from './language/schema';
import { type Described, type Who } from './language/terms';
import { calledAs, defineBuiltIn, optionsOf, type WordsOf } from './support/define';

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
    const { ability, isHeld } = setting;
    if (options.who === 'other' && ability && !isHeld && targetingOf(ability).count < 2)
      return 'An action with one target has no other player.';
    return schema.whyTooEarly(options.who, setting, schema.interferes(options.do));
  },
  holds: (options) => ({ scoped: options.do }),
  scope: (scene, visit) => playersIn(scene, visit, scene.options.who),
});

/**
 * Runs effects on other players in place of the target, who is then the `other`.
 *
 * @function
 */
export const to = calledAs(definition, (who: Who, effects: readonly EffectSpec[]) => definition({ who, do: effects }));

/** One player is named in each effect. Others get a heading. */
function forEach({ who, do: effects }: ToOptions, t: Phrases, heading: () => string): Said {
  const { target, moment } = t.scope;
  const party = t.partyOf(who);
  if (!party)
    return [
      heading(),
      t.run(effects, { target: 'each', other: target === 'each' ? 'previous' : target, moment: undefined }),
    ];
  return paragraph(t.run(effects, { target: party, other: target, moment: party === target ? moment : undefined }));
}

export const words: WordsOf<typeof to> = {
  en: {
    card: english((options, t) => forEach(options, t, () => `For ${t.who(options.who).each}:`)),
  },
  ru: {
    card: russian((options, t) =>
      forEach(options, t, () => {
        const { each, some, many } = t.who(options.who);
        return `Для ${each === some ? '' : 'каждого из '}${many}:`;
      }),
    ),
  },
};
