import * as v from 'valibot';
import { defineEffect } from '../model/effect';
import { flag, id } from '../model/schemas/common';
import { optionsOf, roleIds } from './support/options';

/** Options of {@link attack}. */
export interface AttackOptions {
  /** Attacks only a target who has one of these roles. */
  readonly only?: readonly string[];
  /** Leaves alone a target who appears to be of this faction. */
  readonly spares?: string;
  /** When it attacks the target, it attacks its actor too. */
  readonly suicidal?: boolean;
}

/**
 * Attacks the target. He dies unless a guard takes the attack or something saves him.
 *
 * @example
 * ```ts
 * import { attack, defineRole, Priority } from 'mafia-engine';
 *
 * const bountyHunter = defineRole({
 *   id: 'bounty-hunter',
 *   faction: 'town',
 *   abilities: [{ id: 'hunt', priority: Priority.attack, targets: { self: false }, effects: [attack({ spares: 'town' })] }],
 * });
 * ```
 *
 * @function
 * @group Effects
 */
export const attack = defineEffect({
  type: 'attack',
  options: optionsOf<AttackOptions>({ only: v.optional(roleIds), spares: v.optional(id), suicidal: flag }),
  lethal: true,
  mentions: ({ only = [], spares }) => ({ needs: only, factions: spares === undefined ? [] : [spares] }),
  run(scene, { actor, target }) {
    const { only, spares, suicidal } = scene.options;
    if (only && !only.includes(scene.player(target).role)) return;
    if (spares !== undefined && scene.appearance(target).faction === spares) return;
    scene.attack(target);
    if (suicidal && actor !== target) scene.attack(actor);
  },
});
