import * as v from 'valibot';
import { defineEffect } from '../model/effect';
import type { GameEvent } from '../model/events';
import type { Mutable } from '../model/json';
import { id } from '../model/schemas/common';
import { optionsOf } from './support/options';

/** Options of {@link investigate}. */
export interface InvestigateOptions {
  /** What it shows; `rules.checks` by default. `true-role` sees through disguises. */
  readonly shows?: 'faction' | 'role' | 'true-role';
  /** Shows the faction, and the role only if it is this one. */
  readonly seeks?: string;
}

/**
 * Tells the actor what the target appears to be.
 *
 * @example
 * ```ts
 * import { defineRole, investigate, Priority } from 'mafia-engine';
 *
 * const spy = defineRole({
 *   id: 'spy',
 *   faction: 'mafia',
 *   abilities: [{ id: 'check', priority: Priority.investigate, targets: {}, effects: [investigate({ shows: 'role' })] }],
 * });
 * ```
 *
 * @function
 * @group Effects
 */
export const investigate = defineEffect({
  type: 'investigate',
  options: optionsOf<InvestigateOptions>({
    shows: v.optional(v.picklist(['faction', 'role', 'true-role'])),
    seeks: v.optional(id),
  }),
  mentions: ({ seeks }) => ({ needs: seeks === undefined ? [] : [seeks] }),
  run(scene, { actor, target, pick }) {
    const { shows = scene.rules.checks, seeks } = scene.options;
    const { role, faction } = shows === 'true-role' ? scene.player(target) : scene.appearance(target);
    const result: Mutable<GameEvent<'investigated'>> = { type: 'investigated', actor, target: pick, faction };
    if (seeks === undefined ? shows !== 'faction' : role === seeks) result.role = role;
    if (seeks !== undefined) result.sought = seeks;
    scene.tell(actor, result);
  },
});
