import * as v from 'valibot';
import { unique } from '../model/collections';
import { field } from '../model/fields';
import { LIMITS } from '../model/limits';
import { VOTE } from '../model/ruleset';
import { flag, id, list, many } from '../model/schemas/common';
import type { Words } from '../model/words';
import { english, russian } from './language/cards';
import type { AnyScene } from './language/evaluate';
import * as schema from './language/schema';
import type { Lasts } from './language/terms';
import { defineBuiltIn, optionsOf, spec, type WordsOf } from './support/define';
import { lasting } from './support/durations';
import { isAtNight, isForTonight } from './support/misfits';
import { isVoting } from './support/votes';
import { did } from './support/russian';
import { telling } from './support/telling';

/** Options of {@link revoke}. */
export interface RevokeOptions {
  /** Their ids, `vote` among them if you like. By default, all that he has by then which have any effect and are no vote. */
  readonly abilities?: readonly string[];
  /** His role's traits stop working too. */
  readonly traits?: boolean;
  /** For the `game` by default. */
  readonly lasts?: Lasts;
  /** In its mark: the abilities that he had. One that he gains later is not taken. */
  readonly had?: readonly string[];
}

/** The ids of a player's abilities, with those of a new role in which he does not act yet, and of one that lent him a spare card. */
function heldBy(scene: AnyScene, player: string): string[] {
  const { role, pastRoles = [] } = scene.player(player);
  const roles = [scene.role(role), ...pastRoles.map((past) => scene.role(past)).filter(({ spares }) => spares)];
  const coming = roles.flatMap(({ abilities = [] }) => abilities);
  return unique([...scene.abilitiesOf(player), ...coming].map((ability) => ability.id));
}

/**
 * Takes abilities away from the target, who is told so.
 *
 * @function
 */
export const revoke = defineBuiltIn({
  type: 'revoke',
  purpose: 'block',
  may: ({ abilities }) => (abilities?.length === 0 ? [] : [telling('target')]),
  mentions: ({ abilities = [] }) => ({ abilities }),
  options: optionsOf<RevokeOptions>({
    abilities: v.optional(list(id, LIMITS.parts)),
    traits: flag,
    lasts: schema.lasts,
    had: v.optional(many(id)),
  }),
  places: ['ability'],
  misfit({ abilities, traits, lasts }, setting) {
    if (abilities?.length === 0 && !traits) return 'It takes nothing away.';
    const isLate = isForTonight(lasts) && !traits && isAtNight(setting);
    return isLate ? "Tonight's actions are made by then. Use `block`." : undefined;
  },
  forbids: ({ abilities, had }, ability) =>
    abilities
      ? abilities.includes(ability.id) || (abilities.includes(VOTE) && isVoting(ability))
      : !isVoting(ability) && ability.effects.length > 0 && (had?.includes(ability.id) ?? true),
  disarms: ({ traits }) => traits === true,
  events: {
    /** To a player: he has lost these abilities or, with none named, all that do anything but vote. */
    revoked: {
      player: field.player,
      abilities: field.optional(field.list(field.id)),
      phases: field.optional(field.count),
    },
  },
  run(scene, { target: player }) {
    const { abilities, lasts = 'game' } = scene.options;
    const marking = lasting(scene, lasts);
    if (abilities) scene.mark(player, marking);
    else scene.mark(player, { ...marking, effect: spec('revoke', { ...scene.options, had: heldBy(scene, player) }) });
    if (abilities?.length !== 0)
      scene.tell(player, { type: 'revoked', player, ...(abilities && { abilities }), ...marking });
  },
});

const englishLoss = ({ abilities, traits }: RevokeOptions, w: Words) =>
  w.list([
    ...(traits ? ['every trait'] : []),
    ...(abilities?.map((each) => (each === VOTE ? 'the right to vote' : `“${w.ability(each)}”`)) ?? [
      'every ability but the vote',
    ]),
  ]);

const russianLoss = ({ abilities, traits }: RevokeOptions, w: Words) =>
  w.list([
    ...(traits ? ['все особенности роли'] : []),
    ...(abilities?.map((each) => (each === VOTE ? 'право голоса' : `способность «${w.ability(each)}»`)) ?? [
      'все способности, кроме голоса',
    ]),
  ]);

export const words: WordsOf<typeof revoke> = {
  en: {
    card: english(
      (options, t, w) => `${t.does('lose')} ${englishLoss(options, w)} ${t.during(options.lasts ?? 'game')}.`,
    ),
    events: {
      revoked: (event, w) => `You have lost ${englishLoss(event, w)}${event.phases ? ' for a while' : ''}.`,
    },
    worked: ({ source, role, target: player }, w) =>
      source === player
        ? 'That is the role’s own rule.'
        : `${w.player(player)} lost an ability to ${w.cast(source, role)}.`,
  },
  ru: {
    card: russian(
      (options, t, w) =>
        `${t.does('теряет', 'теряете')} ${russianLoss(options, w)}${options.abilities ? '' : ','} ${t.during(options.lasts ?? 'game')}.`,
    ),
    events: {
      revoked: (event, w) => `Вы ${event.phases ? 'на время ' : ''}теряете ${russianLoss(event, w)}.`,
    },
    worked: ({ source, role, target: player }, w) =>
      source === player
        ? 'Таково правило этой роли.'
        : `${w.cast(source, role)} ${did(source, 'отнял', 'отнимает', w)} способность у ${w.declined(player, 'genitive')}.`,
  },
};
