import { field } from '../../model/fields';
import { whole } from '../../model/schemas/common';
import { defineBuiltIn, optionsOf, type WordsOf } from '../support/define';

/** Options of {@link foul}. */
export interface FoulOptions {
  /** The foul that costs a player his next speech. */
  readonly speech: number;
  /** The foul that removes him. */
  readonly removal: number;
}

/**
 * Among a preset's effects: the host gives fouls with `callEffect(game, 'foul', player)`.
 *
 * @function
 */
export const foul = defineBuiltIn({
  type: 'foul',
  purpose: 'other',
  may: [],
  options: optionsOf<FoulOptions>({ speech: whole(1), removal: whole(1) }),
  memory: whole(1),
  events: {
    /** The host gave a foul. */
    fouled: { player: field.player, count: field.count, penalty: field.oneOf('none', 'speech', 'removal') },
  },
  onCall(scene, player) {
    const { speech, removal } = scene.options;
    const count = (scene.recall(player) ?? 0) + 1;
    const penalty = count >= removal ? 'removal' : count === speech ? 'speech' : 'none';
    scene.remember(count, player);
    scene.announce({ type: 'fouled', player, count, penalty });
    if (penalty === 'removal') scene.eliminate(player, 'removed');
  },
});

export const words: WordsOf<typeof foul> = {
  en: {
    card: ({ speech, removal }) =>
      `The host gives fouls: foul ${speech} costs the next speech, and foul ${removal} removes the player.`,
    events: {
      fouled({ player, count, penalty }, w) {
        const cost = { none: '', speech: ' and loses the next speech', removal: ' and must leave the table' }[penalty];
        return `${w.player(player)} receives foul number ${count}${cost}.`;
      },
    },

    worked: ({ target }, w) => `${w.player(target)} had too many fouls.`,
  },
  ru: {
    card: ({ speech, removal }) =>
      `Ведущий даёт фолы: ${speech}-й лишает следующей речи, ${removal}-й удаляет из игры.`,
    events: {
      fouled({ player, count, penalty }, w) {
        const cost = { none: '', speech: ' и пропускает следующую речь', removal: ' и покидает стол' }[penalty];
        return `${w.player(player)} получает ${count}-й фол${cost}.`;
      },
    },

    worked: ({ target }, w) => `${w.player(target)} набирает слишком много фолов.`,
  },
};
