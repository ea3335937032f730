import * as v from 'valibot';
import { english, russian, type Phrases } from './language/cards';
import { holds } from './language/evaluate';
import * as schema from './language/schema';
import type { Condition } from './language/terms';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { needsNightPair } from './support/misfits';

/** Options of {@link borrow}. */
export interface BorrowOptions {
  /** The action fails unless its first target meets this. */
  readonly if?: Condition;
}

/**
 * The actor uses an ability of the first target's on the second: the one that {@link compel} would force. It costs the
 * lender nothing, but he must have a use left.
 *
 * @example
 * ```ts
 * import { borrow, defineRole, Priority } from 'mafia-engine';
 *
 * const necromancer = defineRole({
 *   id: 'necromancer',
 *   faction: 'town',
 *   abilities: [{ id: 'raise', priority: Priority.mark, targets: { count: 2, out: true }, effects: [borrow({ if: { status: ['dead', 'jailed'] } })] }],
 * });
 * ```
 *
 * @function
 */
export const borrow = defineBuiltIn({
  type: 'borrow',
  purpose: 'other',
  may: [{ type: 'anything' }],
  options: optionsOf<BorrowOptions>({ if: v.optional(schema.condition) }),
  places: ['ability'],
  mentions: (options) => schema.mentionsOf(options.if),
  misfit: (options, setting) => needsNightPair(options, setting) ?? schema.whyTooEarly(options.if, setting, true),
  enlists: 'actor',
  allows(scene, visit) {
    const isMet = visit.target !== visit.targets[0] || holds(scene, visit, scene.options.if);
    if (!isMet) scene.miss(visit.target, scene.options.if);
    return isMet;
  },
});

const onlyIf = (deed: string, lead: string, condition: Condition | undefined, t: Phrases) =>
  condition ? t.ending(deed + lead, condition, 'first') : `${deed}.`;

export const words: WordsOf<typeof borrow> = {
  en: {
    card: english((options, t) => onlyIf('You use the first target’s ability on the second', ', if ', options.if, t)),
  },
  ru: {
    card: russian((options, t) => onlyIf('Вы применяете способность первой цели ко второй', ', если ', options.if, t)),
  },
};
