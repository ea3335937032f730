import { english, russian } from './language/cards';
import { defineBuiltIn, noOptions, type WordsOf } from './support/define';
import { telling } from './support/telling';

/**
 * Shows the target's true role to everybody.
 *
 * @function
 */
export const unmask = defineBuiltIn({
  type: 'unmask',
  purpose: 'other',
  may: [telling('all')],
  mentions: () => ({ reads: ['cards'] }),
  options: noOptions,
  run(scene, { target }) {
    const { role, faction } = scene.player(target);
    scene.announce({ type: 'revealed', player: target, role, faction });
  },
});

export const words: WordsOf<typeof unmask> = {
  en: {
    card: english((_, t) => `Everybody learns ${t.his} true role.`),
  },
  ru: {
    card: russian((_, t) => `Все узнают ${t.his('вашу', 'настоящую роль')}.`),
  },
};
