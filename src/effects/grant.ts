import * as v from 'valibot';
import { field } from '../model/fields';
import { LIMITS } from '../model/limits';
import type { Ability, EffectSpec } from '../model/ruleset';
import { list } from '../model/schemas/common';
import { abilitySchema } from '../model/schemas/ruleset';
import type { Said, Words } from '../model/words';
import { english, type Phrases, russian } from './language/cards';
import * as schema from './language/schema';
import type { Lasts } from './language/terms';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { lasting } from './support/durations';
import { telling } from './support/telling';
import { isAfterNight, isForTonight } from './support/misfits';

/** Options of {@link grant}. */
export interface GrantOptions {
  readonly abilities?: readonly Ability[];
  readonly traits?: readonly EffectSpec[];
  /** For the `game` by default. */
  readonly lasts?: Lasts;
}

/**
 * Gives the target abilities, with all their uses, or traits. He is told of abilities, and not of traits.
 *
 * @function
 */
export const grant = defineBuiltIn({
  type: 'grant',
  purpose: ({ abilities = [] }) => (abilities.length > 0 ? 'help' : undefined),
  may: ({ abilities = [] }) => [{ type: 'relay', later: true }, ...(abilities.length > 0 ? [telling('target')] : [])],
  options: optionsOf<GrantOptions>({
    abilities: v.optional(list(abilitySchema, LIMITS.parts)),
    traits: v.optional(schema.effects),
    lasts: schema.lasts,
  }),
  places: ['ability'],
  misfit({ abilities = [], traits = [], lasts }, setting) {
    if (abilities.length + traits.length === 0) return 'It gives nothing.';
    return isAfterNight(setting) && isForTonight(lasts) ? 'By then the night is over.' : undefined;
  },
  holds: ({ traits }) => ({ traits }),
  grants: ({ abilities = [] }) => abilities,
  events: {
    /** To a player: he has these abilities, new or afresh, for so many `phases` or for good. */
    granted: { player: field.player, abilities: field.list(field.id), phases: field.optional(field.count) },
  },
  run(scene, { target: player }) {
    const { abilities = [], lasts = 'game' } = scene.options;
    const marking = lasting(scene, lasts);
    scene.mark(player, marking);
    for (const ability of abilities) scene.renew(player, ability.id);
    if (abilities.length > 0)
      scene.tell(player, { type: 'granted', player, abilities: abilities.map((ability) => ability.id), ...marking });
  },
});

function described(id: string, w: Words): Said {
  const ability = w.used(id, false) ?? w.used(id, true);
  return ability ? w.outline(ability, 'ability') : w.ability(id);
}

/**
 * What is given is a card of its own, on which "you" is the player who gets it. A `when` stays the giver's rule, since
 * he is the one who attacks or learns by it.
 */
function gifts({ abilities = [], traits = [], lasts = 'game' }: GrantOptions, t: Phrases, heading: string): Said {
  const rules = t.isOwn ? [] : traits.filter(({ type }) => type === 'when');
  const card = [...abilities, ...traits.filter((trait) => !rules.includes(trait))].flatMap((gift) =>
    t.w.outline(gift, 'trait'),
  );
  return [...(card.length > 0 ? [heading, card] : []), ...t.held(rules.map((rule) => ({ ...rule, lasts })))];
}

export const words: WordsOf<typeof grant> = {
  en: {
    card: english((options, t) =>
      gifts(options, t, `${t.does('get')} the following ${t.during(options.lasts ?? 'game')}:`),
    ),
    events: {
      granted: ({ abilities }, w) => ['You have a new ability:', abilities.flatMap((each) => described(each, w))],
    },
  },
  ru: {
    card: russian((options, t) =>
      gifts(options, t, `${t.does('получает', 'получаете')} ${t.during(options.lasts ?? 'game')} следующее:`),
    ),
    events: {
      granted: ({ abilities }, w) => ['У вас новая способность:', abilities.flatMap((each) => described(each, w))],
    },
  },
};
