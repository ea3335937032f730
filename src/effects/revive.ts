import { english, russian } from './language/cards';
import { defineBuiltIn, noOptions, type WordsOf } from './support/define';
import { did } from './support/russian';

/**
 * Brings the target back if he is dead or jailed. One whom the host has removed stays out.
 *
 * @function
 */
export const revive = defineBuiltIn({
  type: 'revive',
  purpose: 'help',
  may: [{ type: 'revive' }],
  options: noOptions,
  run(scene, { target: player }) {
    if (['dead', 'jailed'].includes(scene.player(player).status)) scene.revive(player);
    else scene.miss(player);
  },
});

export const words: WordsOf<typeof revive> = {
  en: {
    card: english((_, t) => `${t.does('come')} back into the game.`),
    worked: ({ source, role, target: player }, w) => `${w.cast(source, role)} brought ${w.player(player)} back.`,
  },
  ru: {
    card: russian((_, t) => `${t.does('возвращается', 'возвращаетесь')} в игру.`),
    worked: ({ source, role, target: player }, w) =>
      `${w.cast(source, role)} ${did(source, 'вернул', 'возвращает', w)} ${w.declined(player, 'accusative')} в игру.`,
  },
};
