import * as v from 'valibot';
import { isAlive, type Player } from '../model/players';
import { isBoundByLove } from './love';
import { defineBuiltIn, optionsOf, spec, type WordsOf } from './support/define';
import { informed, telling } from './support/telling';

/** Options of {@link goal}. */
export interface GoalOptions {
  /** Being jailed, being alive at the end, or having a town player, whom a lot picks at the start, jailed. */
  readonly of: 'jailed' | 'alive' | 'quarry-jailed';
}

/**
 * A trait: its bearer wins on his own terms, whoever else does.
 *
 * @example
 * ```ts
 * import { defineRole, goal } from 'mafia-engine';
 *
 * const martyr = defineRole({ id: 'martyr', faction: 'neutral', traits: [goal({ of: 'jailed' })] });
 * ```
 *
 * @function
 */
export const goal = defineBuiltIn({
  type: 'goal',
  purpose: 'other',
  may: [{ type: 'win' }, telling('target')],
  options: optionsOf<GoalOptions>({ of: v.picklist(['jailed', 'alive', 'quarry-jailed']) }),
  events: { informed },
  teaches: ({ about, other }) => (about === 'quarry' && other !== null ? [{ type: 'quarry', player: other }] : []),
  places: ['trait', 'table'],
  misfit: ({ of }, { isMark }) =>
    of === 'quarry-jailed' && isMark ? 'A quarry is drawn only with a role.' : undefined,
  means: ({ of }) => (of === 'quarry-jailed' ? undefined : spec('win', { if: { status: of } })),
  onGain(scene, bearer) {
    const isQuarry = (player: Player) =>
      player.id !== bearer && isAlive(player) && scene.factionOf(player.id).kind === 'town';
    const other = scene.shuffle(scene.players).find(isQuarry)?.id;
    if (other === undefined) return;
    scene.unmark(bearer);
    scene.mark(bearer, { other });
    scene.tell(bearer, { type: 'informed', player: bearer, about: 'quarry', other });
  },
  wins(scene, bearer) {
    // The mark only holds the quarry; the goal goes with the role.
    if (scene.held ?? isBoundByLove(scene, bearer)) return undefined;
    const quarry = scene.player(bearer).marks?.find(({ effect }) => effect.type === 'goal')?.other;
    return quarry !== undefined && scene.player(quarry).status === 'jailed';
  },
});

export const words: WordsOf<typeof goal> = {
  en: {
    card: ({ of }, w) =>
      ({
        jailed: `You win if you are ${w.voice.jailed}.`,
        alive: 'You win if you are alive at the end.',
        'quarry-jailed': `You are given a town player by lot, and win if they are ${w.voice.jailed}.`,
      })[of],
    events: {
      informed: ({ about, other }, w) =>
        about === 'quarry' ? `You win if ${w.player(other ?? '')} is ${w.voice.jailed}.` : '',
    },
  },
  ru: {
    card: ({ of }, w) =>
      ({
        jailed: `Вы побеждаете, если вас ${w.voice.jailed}.`,
        alive: 'Вы побеждаете, если доживёте до конца игры.',
        'quarry-jailed': `Жребий назначает вам мирного игрока; вы побеждаете, если его ${w.voice.jailed}.`,
      })[of],
    events: {
      informed: ({ about, other }, w) =>
        about === 'quarry' ? `Вы победите, если ${w.declined(other ?? '', 'accusative')} ${w.voice.jailed}.` : '',
    },
  },
};
