import type { EffectSpec } from '../model/ruleset';
import { english, russian } from './language/cards';
import * as schema from './language/schema';
import type { Described } from './language/terms';
import { asHeld, calledAs, defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { ATTACKS_ARE_OVER, isAtNight } from './support/misfits';

/** Options of {@link later}. */
export interface LaterOptions extends Described {
  readonly do: readonly EffectSpec[];
}

const definition = defineBuiltIn({
  type: 'later',
  purpose: asHeld,
  may: [{ type: 'relay', on: 'deaths' }],
  mentions: () => ({ reads: ['deaths'] }),
  options: optionsOf<LaterOptions>({ do: schema.effects, description: schema.description }),
  misfit({ do: effects }, setting) {
    if (schema.interferes(effects)) return 'By then every action has gone through.';
    const protects = effects.some(({ type }) => type === 'protect' || type === 'guard');
    return protects && isAtNight(setting) ? ATTACKS_ARE_OVER : undefined;
  },
  holds: (options) => ({ runs: options.do }),
  after: (scene, visit) => scene.apply(scene.options.do, visit),
});

/**
 * Runs effects once the attacks have landed and the deaths are known.
 *
 * @function
 */
export const later = calledAs(definition, (effects: readonly EffectSpec[]) => definition({ do: effects }));

export const words: WordsOf<typeof later> = {
  en: {
    card: english((options, t) => ['Once the deaths are known:', t.run(options.do, { moment: undefined })]),
  },
  ru: {
    card: russian((options, t) => ['Когда уже известно, кто погиб:', t.run(options.do, { moment: undefined })]),
  },
};
