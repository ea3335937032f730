import * as v from 'valibot';
import { isAlive } from '../model/players';
import { targetingOf } from '../model/ruleset';
import { id } from '../model/schemas/common';
import { English, verb, target } from './language/english';
import { playersIn } from './language/evaluate';
import { capital, isCrowd, isOwn } from './language/phrasing';
import { Russian, about } from './language/russian';
import * as schema from './language/schema';
import { type Who, listOf } from './language/terms';
import { calledAs, defineBuiltIn, type WordsOf } from './support/define';
import { optionsOf } from './support/options';
import { becoming, did, ofSide } from './support/russian';

/** Options of {@link become}. A new role brings its own side, unless one is given. */
export interface BecomeOptions {
  readonly role?: string;
  /** The role of the first of these, or the one that the action's argument has `named`. */
  readonly roleOf?: Who | 'named';
  readonly faction?: string;
  /** The side of the first of these. With `target`, he keeps his own. */
  readonly sideOf?: Who;
}

const definition = defineBuiltIn({
  type: 'become',
  purpose: 'other',
  may: ({ role, roleOf, faction, sideOf }) => [
    {
      type: 'convert',
      roles: role === undefined ? roleOf && (roleOf === 'named' ? 'any' : 'in-play') : [role],
      factions:
        faction === undefined ? sideOf && (sideOf === 'actor' || sideOf === 'target' ? sideOf : 'any') : [faction],
    },
  ],
  options: optionsOf<BecomeOptions>({
    role: v.optional(id),
    roleOf: v.optional(v.union([v.literal('named'), schema.who])),
    faction: v.optional(id),
    sideOf: v.optional(schema.who),
  }),
  mentions: ({ role, faction, roleOf, sideOf }) => ({
    ...schema.mentionsOf({ role }, { faction }, roleOf, sideOf),
    reads: (roleOf ?? sideOf) ? ['cards'] : [],
  }),
  misfit({ role, faction, roleOf, sideOf }, { ability }) {
    if (roleOf === 'named' && ability?.argument?.kind !== 'role')
      return 'It needs an ability whose argument is a role.';
    return (role ?? faction ?? roleOf ?? sideOf) === undefined ? 'It names no role and no side.' : undefined;
  },
  run(scene, visit) {
    const { roleOf, sideOf } = scene.options;
    const first = (who: Who | undefined) =>
      listOf(who && playersIn(scene, visit, who)[0]).map((model) => scene.player(model))[0];
    const role = scene.options.role ?? (roleOf === 'named' ? visit.argument : first(roleOf)?.role);
    const faction = scene.options.faction ?? first(sideOf)?.faction;
    const isFound = (roleOf === undefined || role !== undefined) && (sideOf === undefined || faction !== undefined);
    const mayBeOut = targetingOf(visit.ability).out !== false;
    if (!isFound || !(mayBeOut || isAlive(scene.player(visit.target)))) scene.miss(visit.target);
    else
      scene.convert(visit.target, { ...(role !== undefined && { role }), ...(faction !== undefined && { faction }) });
  },
});

/**
 * The target takes another role, another side, or both.
 *
 * @function
 * @group Effects
 */
export const become = calledAs(definition, (what: string | BecomeOptions) =>
  definition(typeof what === 'string' ? { role: what } : what),
);

/** Of a crowd, only the first by seat lends his role or his side. */
const firstOf = (who: Who): Who => (typeof who === 'string' && isCrowd(who) ? { among: who, pick: 'first' } : who);

export const words: WordsOf<typeof become> = {
  en: {
    card({ role, roleOf, faction, sideOf }, w, place) {
      const terms = new English(w, place);
      const whose = (who: Who, what: string) =>
        who === 'actor' ? `your ${what}` : `the ${what} of ${terms.who(firstOf(who))}`;
      const card = role
        ? `the role ${w.role(role)}`
        : roleOf && (roleOf === 'named' ? 'the role that you name' : whose(roleOf, 'role'));
      const side = faction ? `the ${w.faction(faction)} side` : sideOf && sideOf !== 'target' && whose(sideOf, 'side');
      if (role && !side && !sideOf)
        return `${capital(verb(target(place), 'become'))} ${w.asRole(role) ?? w.role(role)}.`;
      return `${capital(verb(target(place), 'take'))} ${[card, side].filter(Boolean).join(' and ')}${sideOf === 'target' ? ', on the same side' : ''}.`;
    },
    worked: ({ source, role, target: player }, w) =>
      source === player ? 'That is the role’s own rule.' : `${w.cast(source, role)} changed ${w.player(player)}.`,
  },
  ru: {
    card({ role, roleOf, faction, sideOf }, w, place) {
      const terms = new Russian(w, place);
      const [he, isYou] = [about(place, 'Вы', 'Цель'), isOwn(place)];
      const takes = isYou ? 'получаете' : 'получает';
      const other =
        roleOf &&
        (roleOf === 'named'
          ? 'названную вами роль'
          : roleOf === 'actor'
            ? 'вашу роль'
            : `роль ${terms.who(firstOf(roleOf), 1)}`);
      const theirs =
        sideOf &&
        sideOf !== 'target' &&
        (sideOf === 'actor' ? 'вашу сторону' : `сторону ${terms.who(firstOf(sideOf), 1)}`);
      const side = faction ? `сторону ${ofSide(faction, w)}` : theirs;
      const parts = [
        role ? becoming(role, w, isYou) : other && `${takes} ${other}`,
        side && `${isYou ? 'переходите' : 'переходит'} на ${side}`,
      ];
      return `${he} ${parts.filter(Boolean).join(' и ')}${sideOf === 'target' ? ', не меняя стороны' : ''}.`;
    },
    worked: ({ source, role, target: player }, w) =>
      source === player
        ? 'Таково правило этой роли.'
        : `${w.cast(source, role)} ${did(source, 'обратил', 'обращает', w)} ${w.declined(player, 'accusative')}.`,
  },
};
