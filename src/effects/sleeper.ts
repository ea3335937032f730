import { defineEffect } from '../model/effect';
import { isAlive } from '../model/game';
import { id } from '../model/schemas/common';
import { optionsOf } from './support/options';

/** Options of {@link sleeper}. */
export interface SleeperOptions {
  /** The role that he takes when nobody of its faction is left. */
  readonly becomes: string;
}

/**
 * A trait: its bearer takes another role at the first dawn with none of that role's faction in play. The town cannot
 * win while he waits, and until he turns he wins only by being alive at the end.
 *
 * @function
 * @group Effects
 */
export const sleeper = defineEffect({
  type: 'sleeper',
  options: optionsOf<SleeperOptions>({ becomes: id }),
  mentions: ({ becomes }) => ({ roles: [becomes] }),
  onDawn(scene, bearer) {
    const { id: role, faction } = scene.role(scene.options.becomes);
    if (!scene.players.some((player) => isAlive(player) && player.faction === faction)) scene.convert(bearer, { role });
  },
  judges(scene, { bearer, outcome }) {
    const { id: faction, kind } = scene.factionOf(bearer);
    return kind === 'town' && outcome?.faction === faction ? null : outcome;
  },
  wins: (scene, bearer) => isAlive(scene.player(bearer)),
});
