import { defineEffect } from '../model/effect';
import { whole } from '../model/schemas/common';
import { optionsOf } from './support/options';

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
 * @group Effects
 */
export const foul = defineEffect({
  type: 'foul',
  options: optionsOf<FoulOptions>({ speech: whole(1), removal: whole(1) }),
  memory: whole(1),
  onCall(scene, player) {
    const { speech, removal } = scene.options;
    const count = (scene.recall(player) ?? 0) + 1;
    const penalty = count >= removal ? 'removal' : count === speech ? 'speech' : 'none';
    scene.remember(count, player);
    scene.announce({ type: 'fouled', player, count, penalty });
    if (penalty === 'removal') scene.eliminate(player, 'removed');
  },
});
