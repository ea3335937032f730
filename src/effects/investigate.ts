import * as v from 'valibot';
import { field } from '../model/fields';
import { id } from '../model/schemas/common';
import { defineBuiltIn, type WordsOf } from './support/define';
import { optionsOf } from './support/options';
import { ofSide, roleInLine } from './support/russian';
import { listOf } from './language/terms';
import { SEEMS_HOSTILE, telling } from './support/telling';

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
export const investigate = defineBuiltIn({
  type: 'investigate',
  purpose: 'investigate',
  may: ({ shows }) => [{ type: 'show', what: shows === 'true-role' ? 'is' : 'seems' }, telling('actor', SEEMS_HOSTILE)],
  options: optionsOf<InvestigateOptions>({
    shows: v.optional(v.picklist(['faction', 'role', 'true-role'])),
    seeks: v.optional(id),
  }),
  mentions: ({ shows, seeks }) => ({ needs: listOf(seeks), reads: [shows === 'true-role' ? 'cards' : 'guises'] }),
  events: {
    /** To the actor: a check's result. With `sought`, `role` is there only if the target has that role. */
    investigated: {
      actor: field.player,
      target: field.player,
      faction: field.faction,
      role: field.optional(field.role),
      sought: field.optional(field.role),
    },
  },
  teaches: ({ target, role, faction, sought }) => [
    { type: 'seems', player: target, role, faction, unlike: role === undefined ? sought : undefined },
  ],
  run(scene, { actor, target, pick }) {
    const { shows = scene.rules.checks, seeks } = scene.options;
    const { role, faction } = shows === 'true-role' ? scene.player(target) : scene.appearance(target);
    const result = { type: 'investigated', actor, target: pick, faction } as const;
    const isShown = seeks === undefined ? shows !== 'faction' : role === seeks;
    scene.tell(actor, { ...result, ...(isShown && { role }), ...(seeks !== undefined && { sought: seeks }) });
  },
});

export const words: WordsOf<typeof investigate> = {
  en: {
    card({ shows, seeks }, w) {
      if (seeks !== undefined) return `Shows the target’s side, and whether their role is ${w.role(seeks)}.`;
      return {
        faction: 'Shows which side the target appears to be on.',
        role: 'Shows which role the target appears to have.',
        'true-role': 'Shows the target’s true role, through any disguise.',
      }[shows ?? w.rules.checks];
    },
    events: {
      investigated({ target, faction, role, sought }, w) {
        const result = `Your check of ${w.player(target)} shows`;
        if (role !== undefined) return `${result}: ${w.identity({ role, faction })}.`;
        return `${result}: ${w.faction(faction)}${sought === undefined ? '' : `, and not ${w.role(sought)}`}.`;
      },
    },
  },
  ru: {
    card({ shows, seeks }, w) {
      if (seeks !== undefined) return `Вы узнаёте, на чьей стороне цель и не ${w.role(seeks)} ли это.`;
      return {
        faction: 'Вы узнаёте, на чьей стороне цель, если она не маскируется.',
        role: 'Вы узнаёте роль цели, если она не маскируется.',
        'true-role': 'Вы узнаёте настоящую роль цели, несмотря на маскировку.',
      }[shows ?? w.rules.checks];
    },
    events: {
      investigated({ target, faction, role, sought }, w) {
        const result = `Проверка показала: ${w.player(target)} —`;
        const side = `на стороне ${ofSide(faction, w)}`;
        if (role === undefined)
          return `${result} ${sought === undefined ? '' : `не ${roleInLine(sought, w)}, `}${side}.`;
        const isUsual = w.ruleset.roles.some((each) => each.id === role && each.faction === faction);
        return `${result} ${roleInLine(role, w)}${isUsual ? '' : ` ${side}`}.`;
      },
    },
  },
};
