import stringify from 'safe-stable-stringify';
import * as v from 'valibot';
import type { Setting } from '../model/effect';
import type { Role } from '../model/ruleset';
import { sentences } from '../model/words';
import { english, russian } from './language/cards';
import type { AnyScene } from './language/evaluate';
import { englishRoles, mentionsOfRoles, oneRole, rolesIn, russianRoles, whyNoSuchRoles } from './language/roles';
import * as schema from './language/schema';
import { type AnyOf, type Lasts, listOf, type WhichRole } from './language/terms';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { lasting } from './support/durations';
import { did, roleInLine } from './support/russian';
import { isAfterNight, isForTonight } from './support/misfits';

/** Options of {@link appear}. */
export interface AppearOptions {
  /** The role, with its faction, that is seen. An action finds it as it runs, and a trait each time that it is looked at. */
  readonly as: WhichRole;
  /** In an ability: for the `night` by default. */
  readonly lasts?: Lasts;
  /**
   * By `checks`, which is the default; by the player himself; by his `allies`; or by all when he leaves, in the `grave`.
   * To fool its own holder, a role needs the other role's abilities, whatever their effects.
   */
  readonly to?: AnyOf<'checks' | 'self' | 'allies' | 'grave'>;
}

const fools = ({ to = 'checks' }: Pick<AppearOptions, 'to'>, whom: string) => listOf<string>(to).includes(whom);

/** The role that a role's holder is told that he has, if it is another. */
export function selfImageOf({ traits = [] }: Role): string | undefined {
  const guises = traits.filter(({ type }) => type === 'appear') as unknown as (AppearOptions & { as: string })[];
  return guises.findLast((options) => fools(options, 'self'))?.as;
}

/** All that a role's holder can see of its abilities in his menus. */
const menusOf = ({ abilities = [], multitasking }: Role) =>
  stringify([multitasking, abilities.map((ability) => ({ ...ability, effects: null, priority: null }))]);

function whyNotPose(options: AppearOptions, setting: Setting): string | undefined {
  const { ruleset, role, isHeld, isMark } = setting;
  if (!fools(options, 'self') && !fools(options, 'allies')) return whyNoSuchRoles(options.as, setting);
  if (typeof options.as !== 'string') return 'A player and his allies are told a role at the deal, so give its id.';
  if (!role || isHeld || isMark)
    return "A player and his allies are told a role at the deal, so it must be that role's own trait.";
  const model = ruleset.roles.find((each) => each.id === options.as);
  return fools(options, 'self') && model && menusOf(model) !== menusOf(role)
    ? 'His menus would give him away. Both roles need the same abilities, whatever their effects.'
    : undefined;
}

function guiseOf(scene: AnyScene, { as }: AppearOptions, bearer: string): string | undefined {
  return typeof as === 'string' ? as : rolesIn(scene, scene.visit(bearer), as)[0];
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
 */
export const appear = defineBuiltIn({
  type: 'appear',
  purpose: 'other',
  may(options, rolesFor) {
    const [always, later] = [typeof options.as === 'string', options.lasts !== undefined];
    return rolesFor(options.as).flatMap((as) => [
      ...(fools(options, 'checks') ? [{ type: 'disguise', as, always, later } as const] : []),
      ...(fools(options, 'grave') ? [{ type: 'bury', as, later } as const] : []),
    ]);
  },
  options: optionsOf<AppearOptions>({
    as: schema.whichRole,
    lasts: schema.lasts,
    to: schema.anyOf(v.picklist(['checks', 'self', 'allies', 'grave'])),
  }),
  misfit: (options, setting) =>
    isAfterNight(setting) && fools(options, 'checks') && isForTonight(options.lasts ?? 'night')
      ? "By then tonight's checks are made."
      : whyNotPose(options, setting),
  mentions: ({ as }) => mentionsOfRoles(as),
  run(scene, visit) {
    const { options } = scene;
    const [as] = rolesIn(scene, visit, options.as);
    const marking = lasting(scene, options.lasts ?? 'night');
    if (as === undefined) scene.miss(visit.target);
    else if (as === options.as) scene.mark(visit.target, marking);
    else scene.mark(visit.target, { ...marking, effect: { type: 'appear', as, to: listOf(options.to ?? 'checks') } });
  },
  appears: (scene, bearer) => (fools(scene.options, 'checks') ? guiseOf(scene, scene.options, bearer) : undefined),
  conceals: (scene, { player }) => fools(scene.options, 'grave') && (guiseOf(scene, scene.options, player) ?? false),
  poses({ as, ...rest }) {
    if (typeof as !== 'string') return {};
    return { ...(fools(rest, 'self') && { self: as }), ...(fools(rest, 'allies') && { allies: as }) };
  },
});

export const words: WordsOf<typeof appear> = {
  en: {
    card: english((options, t, w) => {
      const { as, lasts } = options;
      const isLasting = t.isTrait || lasts !== undefined;
      const guise = typeof as === 'string' ? w.role(as) : englishRoles(oneRole(as), t);
      return sentences(
        fools(options, 'checks') &&
          `${isLasting ? 'Checks' : 'Tonight, checks'} see ${t.him} as ${(typeof as === 'string' ? w.asRole(as) : undefined) ?? guise}.`,
        fools(options, 'self') && `You are told that your role is ${guise}.`,
        fools(options, 'allies') && `Your allies are told that your role is ${guise}.`,
        fools(options, 'grave') && `On leaving${isLasting ? '' : ' tonight'}, ${t.him} will be shown as ${guise}.`,
        lasts !== undefined && `This holds ${t.during(lasts)}.`,
      );
    }),
    worked: ({ source, role, target, ability }, w) =>
      ability === undefined
        ? `${w.cast(source, role)} appears to checks as somebody else.`
        : `${w.cast(source, role)} disguised ${w.player(target)}.`,
  },
  ru: {
    card: russian((options, t, w) => {
      const { as, lasts } = options;
      const isLasting = t.isTrait || lasts !== undefined;
      const guise = typeof as === 'string' ? roleInLine(as, w) : `игрок, получивший ${russianRoles(oneRole(as), t)}`;
      const looks = `${t.say(t.target, ['выглядит', 'выглядите'])} ${(typeof as === 'string' ? w.asRole(as) : undefined) ?? `как ${guise}`}`;
      return sentences(
        fools(options, 'checks') && `${isLasting ? 'При' : 'Этой ночью при'} проверке ${looks}.`,
        fools(options, 'self') && `Вам сообщают, что вы — ${guise}.`,
        fools(options, 'allies') && `Союзникам сообщают, что вы — ${guise}.`,
        fools(options, 'grave') &&
          `При выбывании${isLasting ? '' : ' этой ночью'} объявят, что ${t.target.each} — ${guise}.`,
        lasts !== undefined && `Это действует ${t.during(lasts)}.`,
      );
    }),
    worked: ({ source, role, target, ability }, w) =>
      ability === undefined
        ? `${w.cast(source, role)} при проверке выглядит иначе.`
        : `${w.cast(source, role)} ${did(source, 'замаскировал', 'маскирует', w)} ${w.declined(target, 'accusative')}.`,
  },
};
