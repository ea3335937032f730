import { field } from '../model/fields';
import { flag } from '../model/schemas/common';
import { sentences } from '../model/words';
import { english, russian } from './language/cards';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { throughDay } from './support/durations';
import { isVoting } from './support/votes';
import { did } from './support/russian';

/** Options of {@link silence}. */
export interface SilenceOptions {
  /** The target loses every other ability too, until the night after that day is over. */
  readonly night?: boolean;
}

/**
 * The target has no vote in the coming day, which is announced.
 *
 * @function
 */
export const silence = defineBuiltIn({
  type: 'silence',
  purpose: 'block',
  may: [{ type: 'silence' }],
  options: optionsOf<SilenceOptions>({ night: flag }),
  events: {
    /** A player has no vote in the day and, with `night`, no action in the night after it. */
    silenced: { player: field.player, night: field.flag },
  },
  run(scene, { target }) {
    const night = scene.options.night === true;
    scene.mark(target, { phases: throughDay(scene) + Number(night) });
    scene.announceIfAlive(target, { type: 'silenced', player: target, night });
  },
  forbids: ({ night }, ability) => night === true || isVoting(ability),
});

export const words: WordsOf<typeof silence> = {
  en: {
    card: english(
      ({ night }, t) =>
        `${t.does('have', 'has')} no vote in the coming day${night ? ', and no action until the night after it is over' : ''}. Everybody is told.`,
    ),
    events: {
      silenced: ({ player, night }, w) =>
        sentences(
          w.voice.silenced(player, w),
          night && 'That goes for every action too, until the next night is over.',
        ),
    },
    worked: ({ source, role, target }, w) =>
      source === target
        ? 'That is the role’s own rule.'
        : `${w.cast(source, role)} took the vote of ${w.player(target)}.`,
  },
  ru: {
    card: russian(
      ({ night }, t) =>
        `В ближайший день ${t.say(t.target, ['не голосует', 'не голосуете'])}${night ? ` и ${t.isOwn ? 'пропускаете' : 'пропускает'} все ходы до следующего утра` : ''}. Об этом объявляют всем.`,
    ),
    events: {
      silenced: ({ player, night }, w) =>
        sentences(w.voice.silenced(player, w), night && 'Других ходов тоже не будет до следующего утра.'),
    },
    worked: ({ source, role, target }, w) =>
      source === target
        ? 'Таково правило этой роли.'
        : `${w.cast(source, role)} ${did(source, 'лишил', 'лишает', w)} ${w.declined(target, 'accusative')} голоса.`,
  },
};
