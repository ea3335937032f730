import stringify from 'safe-stable-stringify';
import * as v from 'valibot';
import type { Setting } from '../model/effect';
import type { Role } from '../model/ruleset';
import { id } from '../model/schemas/common';
import { sentences } from '../model/words';
import { anyOf } from './language/schema';
import { type AnyOf, listOf } from './language/terms';
import { defineBuiltIn, type WordsOf } from './support/define';
import { throughNight } from './support/durations';
import { optionsOf } from './support/options';
import { did } from './support/russian';
import { isAfterNight } from './support/misfits';

/** Options of {@link appear}. */
export interface AppearOptions {
  /** The role, with its faction, that is seen. */
  readonly as: string;
  /** By `checks`, which is the default; by the player himself; by his `allies`; or by all when he leaves, in the `grave`. */
  readonly to?: AnyOf<'checks' | 'self' | 'allies' | 'grave'>;
}

const fools = ({ to = 'checks' }: AppearOptions, whom: string) => listOf<string>(to).includes(whom);

/** The role that a role's holder is told that he has, if it is another. */
export function selfImageOf({ traits = [] }: Role): string | undefined {
  const guises = traits.filter(({ type }) => type === 'appear') as unknown as AppearOptions[];
  return guises.findLast((options) => fools(options, 'self'))?.as;
}

/** All that a role's holder can see of its abilities in his menus. */
const menusOf = ({ abilities = [], multitasking }: Role) =>
  stringify([multitasking, abilities.map((ability) => ({ ...ability, effects: null, priority: null }))]);

function whyNotPose(options: AppearOptions, { ruleset, role, isHeld, isMark }: Setting): string | undefined {
  if (!fools(options, 'self') && !fools(options, 'allies')) return undefined;
  if (!role || isHeld || isMark)
    return "A player and his allies are told a role at the deal, so it must be that role's own trait.";
  const model = ruleset.roles.find((each) => each.id === options.as);
  return fools(options, 'self') && model && menusOf(model) !== menusOf(role)
    ? 'His menus would give him away. Both roles need the same abilities, whatever their effects.'
    : undefined;
}

/**
 * The target appears as another role tonight. As a trait, its bearer always does.
 *
 * @example
 * ```ts
 * import { appear, defineRole } from 'mafia-engine';
 *
 * const impostor = defineRole({ id: 'impostor', faction: 'mafia', traits: [appear({ as: 'doctor' })] });
 * ```
 *
 * @function
 * @group Effects
 */
export const appear = defineBuiltIn({
  type: 'appear',
  purpose: 'other',
  may: (options) => [
    ...(fools(options, 'checks') ? [{ type: 'disguise', as: options.as, always: true } as const] : []),
    ...(fools(options, 'grave') ? [{ type: 'bury', as: options.as } as const] : []),
  ],
  options: optionsOf<AppearOptions>({ as: id, to: anyOf(v.picklist(['checks', 'self', 'allies', 'grave'])) }),
  misfit: (options, setting) =>
    isAfterNight(setting) && fools(options, 'checks')
      ? "By then tonight's checks are made."
      : whyNotPose(options, setting),
  mentions: ({ as }) => ({ roles: [as] }),
  run(scene, { target }) {
    scene.mark(target, { phases: throughNight(scene) });
  },
  appears: ({ options }) => (fools(options, 'checks') ? options.as : undefined),
  conceals: ({ options }) => fools(options, 'grave') && options.as,
  poses: (options) => ({
    ...(fools(options, 'self') && { self: options.as }),
    ...(fools(options, 'allies') && { allies: options.as }),
  }),
});

export const words: WordsOf<typeof appear> = {
  en: {
    card(options, w, place) {
      const [guise, isLasting] = [w.role(options.as), place === 'trait' || place === 'table'];
      const whom = place === 'ability' ? 'the target' : 'you';
      return sentences(
        fools(options, 'checks') &&
          `${isLasting ? 'Checks' : 'Tonight, checks'} see ${whom} as ${w.asRole(options.as) ?? guise}.`,
        fools(options, 'self') && `You are told that your role is ${guise}.`,
        fools(options, 'allies') && `Your allies are told that your role is ${guise}.`,
        fools(options, 'grave') && `On leaving${isLasting ? '' : ' tonight'}, ${whom} will be shown as ${guise}.`,
      );
    },
    worked: ({ source, role, target, ability }, w) =>
      ability === undefined
        ? `${w.cast(source, role)} appears to checks as somebody else.`
        : `${w.cast(source, role)} disguised ${w.player(target)}.`,
  },
  ru: {
    card(options, w, place) {
      const [guise, isLasting] = [w.role(options.as), place === 'trait' || place === 'table'];
      const looks = w.asRole(options.as) ?? `как ${guise}`;
      const who = place === 'ability' ? 'цель' : 'вы';
      return sentences(
        fools(options, 'checks') &&
          (isLasting
            ? `При проверке вы выглядите ${looks}.`
            : `Этой ночью ${who} при проверке ${who === 'вы' ? 'выглядите' : 'выглядит'} ${looks}.`),
        fools(options, 'self') && `Вам сообщают, что вы — ${guise}.`,
        fools(options, 'allies') && `Союзникам сообщают, что вы — ${guise}.`,
        fools(options, 'grave') && `При выбывании${isLasting ? '' : ' этой ночью'} объявят, что ${who} — ${guise}.`,
      );
    },
    worked: ({ source, role, target, ability }, w) =>
      ability === undefined
        ? `${w.cast(source, role)} при проверке выглядит иначе.`
        : `${w.cast(source, role)} ${did(source, 'замаскировал', 'маскирует', w)} ${w.declined(target, 'accusative')}.`,
  },
};
