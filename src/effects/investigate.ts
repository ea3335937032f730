import * as v from 'valibot';
import { field } from '../model/fields';
import { id } from '../model/schemas/common';
import { english, russian } from './language/cards';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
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
    card: english(({ shows, seeks }, t, w) => {
      if (seeks !== undefined)
        return `Shows ${t.his} side, and whether the role is ${w.role(seeks)}${shows === 'true-role' ? ', through any disguise' : ''}.`;
      const appears = t.say(t.target, ['appears', 'appear']);
      return {
        faction: `Shows which side ${appears} to be on.`,
        role: `Shows which role ${appears} to have.`,
        'true-role': `Shows ${t.his} true role, through any disguise.`,
      }[shows ?? w.rules.checks];
    }),
    events: {
      investigated({ target, faction, role, sought }, w) {
        const result = `Your check of ${w.player(target)} shows`;
        if (role !== undefined) return `${result}: ${w.identity({ role, faction })}.`;
        return `${result}: ${w.faction(faction)}${sought === undefined ? '' : `, and not ${w.role(sought)}`}.`;
      },
    },
  },
  ru: {
    card: russian(({ shows, seeks }, t, w) => {
      const side = `Вы узнаёте, на чьей стороне ${t.target.each}`;
      if (seeks !== undefined)
        return `${side} и не ${roleInLine(seeks, w)} ли это${shows === 'true-role' ? ', несмотря на маскировку' : ''}.`;
      return {
        faction: `${side}; маскировка может вас обмануть.`,
        role: `Вы узнаёте ${t.his('свою', 'роль')}; маскировка может вас обмануть.`,
        'true-role': `Вы узнаёте ${t.his('свою', 'настоящую роль')}, несмотря на маскировку.`,
      }[shows ?? w.rules.checks];
    }),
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
