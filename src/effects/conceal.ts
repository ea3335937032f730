import { english, russian } from './language/cards';
import { defineBuiltIn, noOptions, type WordsOf } from './support/define';
import { throughNight } from './support/durations';
import { did } from './support/russian';
import { telling } from './support/telling';

/**
 * If the target leaves tonight, only the actor learns his role.
 *
 * @function
 */
export const conceal = defineBuiltIn({
  type: 'conceal',
  purpose: 'other',
  may: [{ type: 'bury' }, telling('actor')],
  mentions: () => ({ reads: ['cards', 'deaths'] }),
  options: noOptions,
  run(scene, { target }) {
    scene.mark(target, { phases: throughNight(scene) });
  },
  conceals: () => true,
  after(scene, { actor, target, pick }) {
    const { role, faction, status } = scene.player(target);
    // A result about somebody else than he picked would show a swap.
    if (status !== 'alive' && target === pick) scene.tell(actor, { type: 'revealed', player: target, role, faction });
    else scene.miss(target);
  },
});

export const words: WordsOf<typeof conceal> = {
  en: {
    card: english((_, t) =>
      t.isOwn
        ? `If you ${t.isTrait ? 'leave the game' : 'die tonight'}, your role is not shown.`
        : `If ${t.him} dies tonight, only you learn their role.`,
    ),
    missed: ({ actor, target }, w) => `${w.player(actor)} did not learn the role of ${w.player(target)}.`,
  },
  ru: {
    card: russian((_, t) =>
      t.isOwn
        ? `Если ${t.isTrait ? 'вы выбываете' : 'этой ночью вы погибаете'}, вашу роль не объявляют.`
        : `Если этой ночью ${t.target.each} погибнет, роль узнаете только вы.`,
    ),
    missed: ({ actor }, w) => `${w.player(actor)} ничьей роли не ${did(actor, 'узнал', 'узнаёт', w)}.`,
  },
};
