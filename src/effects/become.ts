import * as v from 'valibot';
import { isAlive } from '../model/players';
import { targetingOf } from '../model/ruleset';
import { id } from '../model/schemas/common';
import { capital } from '../model/words';
import { english, russian } from './language/cards';
import { playersIn } from './language/evaluate';
import {
  englishRoles,
  firstOf,
  holdersIn,
  mentionsOfRoles,
  oneRole,
  rolesIn,
  russianRoles,
  whyNoSuchRoles,
} from './language/roles';
import * as schema from './language/schema';
import type { WhichRole, Who } from './language/terms';
import { calledAs, defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { becoming, did, ofSide } from './support/russian';

/** Options of {@link become}. A new role brings its own side, unless one is given. */
export interface BecomeOptions {
  readonly role?: WhichRole;
  /** Short for `role: { of }`. */
  readonly roleOf?: Who | 'named';
  readonly faction?: string;
  /** The side of the first of these. With `target`, he keeps his own. */
  readonly sideOf?: Who;
}

const termOf = ({ role, roleOf }: BecomeOptions) => role ?? (roleOf && { of: roleOf });

const definition = defineBuiltIn({
  type: 'become',
  purpose: 'other',
  may(options, rolesFor) {
    const [term, { faction, sideOf }] = [termOf(options), options];
    return [
      {
        type: 'convert',
        roles: term === undefined ? term : holdersIn(term) ? 'in-play' : rolesFor(term),
        factions:
          faction === undefined ? sideOf && (sideOf === 'actor' || sideOf === 'target' ? sideOf : 'any') : [faction],
      },
    ];
  },
  options: optionsOf<BecomeOptions>({
    role: v.optional(schema.whichRole),
    roleOf: v.optional(v.union([v.literal('named'), schema.who])),
    faction: v.optional(id),
    sideOf: v.optional(schema.who),
  }),
  mentions: (options) => ({
    ...mentionsOfRoles(termOf(options), { faction: options.faction }, options.sideOf),
    ...(options.sideOf && { reads: ['cards'] }),
  }),
  misfit({ role, faction, roleOf, sideOf }, setting) {
    if ((role ?? faction ?? roleOf ?? sideOf) === undefined) return 'It names no role and no side.';
    return whyNoSuchRoles(roleOf === 'named' ? { of: roleOf } : role, setting);
  },
  run(scene, visit) {
    const [term, { sideOf }] = [termOf(scene.options), scene.options];
    const [role] = rolesIn(scene, visit, term);
    const [model] = sideOf === undefined ? [] : playersIn(scene, visit, sideOf);
    const faction = scene.options.faction ?? (model === undefined ? model : scene.player(model).faction);
    const isFound = (term === undefined || role !== undefined) && (sideOf === undefined || faction !== undefined);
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
 */
export const become = calledAs(definition, (what: string | BecomeOptions) =>
  definition(typeof what === 'string' ? { role: what } : what),
);

export const words: WordsOf<typeof become> = {
  en: {
    card: english((options, t, w) => {
      const [role, { faction, sideOf }] = [termOf(options), options];
      const card = role && englishRoles(typeof role === 'string' ? role : oneRole(role), t);
      const theirs =
        sideOf &&
        sideOf !== 'target' &&
        (t.partyOf(sideOf) === 'you' ? 'your side' : `the side of ${t.who(firstOf(sideOf)).each}`);
      const side = faction ? `the ${w.faction(faction)} side` : theirs;
      if (typeof role === 'string' && !side && !sideOf) return `${t.does('become')} ${w.asRole(role) ?? w.role(role)}.`;
      if (!card && !side) return `${t.does('stay')} on the same side.`;
      return `${t.does('take')} ${[card, side].filter(Boolean).join(' and ')}${sideOf && !side ? ', on the same side' : ''}.`;
    }),
    worked: ({ source, role, target: player }, w) =>
      source === player ? 'That is the role’s own rule.' : `${w.cast(source, role)} changed ${w.player(player)}.`,
  },
  ru: {
    card: russian((options, t, w) => {
      const [role, { faction, sideOf }] = [termOf(options), options];
      const theirs =
        sideOf &&
        sideOf !== 'target' &&
        (t.partyOf(sideOf) === 'you' ? 'вашу сторону' : `сторону ${t.who(firstOf(sideOf)).many}`);
      const side = faction ? `сторону ${ofSide(faction, w)}` : theirs;
      const parts = [
        typeof role === 'string'
          ? becoming(role, w, t.isOwn)
          : role && `${t.isOwn ? 'получаете' : 'получает'} ${russianRoles(oneRole(role), t)}`,
        side
          ? `${t.isOwn ? 'переходите' : 'переходит'} на ${side}`
          : sideOf && `${t.isOwn ? 'остаётесь' : 'остаётся'} на своей стороне`,
      ];
      return `${capital(t.target.each)} ${parts.filter(Boolean).join(' и ')}.`;
    }),
    worked: ({ source, role, target: player }, w) =>
      source === player
        ? 'Таково правило этой роли.'
        : `${w.cast(source, role)} ${did(source, 'обратил', 'обращает', w)} ${w.declined(player, 'accusative')}.`,
  },
};
