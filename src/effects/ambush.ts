import * as v from 'valibot';
import { flag } from '../model/schemas/common';
import { sentences } from '../model/words';
import { english, russian } from './language/cards';
import { defineBuiltIn, optionsOf, roleIds, spec, type WordsOf } from './support/define';
import { needsCompany } from './support/misfits';
import { anyRole, did } from './support/russian';

/** Options of {@link ambush}. */
export interface AmbushOptions {
  /** Only visitors who have one of these roles. */
  readonly only?: readonly string[];
  /** If it finds any, it attacks the player whom they visit too. */
  readonly withHost?: boolean;
}

/**
 * Attacks everyone else who visits the target tonight.
 *
 * @function
 */
export const ambush = defineBuiltIn({
  type: 'ambush',
  misfit: needsCompany,
  options: optionsOf<AmbushOptions>({ only: v.optional(roleIds), withHost: flag }),
  mentions: ({ only = [] }) => ({ needs: only }),
  places: ['ability'],
  means({ only, withHost }) {
    const caught = { among: 'visitors', ...(only && { where: { role: only } }) };
    const attacks = [spec('to', { who: caught, do: [spec('attack')] }), ...(withHost ? [spec('attack')] : [])];
    return spec('if', { if: { who: caught }, do: attacks });
  },
});

export const words: WordsOf<typeof ambush> = {
  en: {
    card: english(({ only, withHost }, t, w) =>
      sentences(
        `${t.attacks} ${only ? `every ${w.either(only.map(w.role))}` : 'everyone else'} who visits ${t.him} tonight.`,
        withHost && `If there is any, ${t.say(t.target, ['is', 'are'])} attacked too.`,
      ),
    ),
    worked: ({ source, role, target }, w) => `${w.cast(source, role)} lay in wait, and ${w.player(target)} was caught.`,
    missed: ({ actor }, w) => `${w.player(actor)} found nobody to attack.`,
  },
  ru: {
    card: russian(({ only, withHost }, t, w) =>
      sentences(
        `Вы нападаете на каждого, кто ${only ? `играет роль ${anyRole(only, w)} и ` : ''}этой ночью придёт к ${t.cases.dative}.`,
        withHost && `Если такие найдутся, под удар ${t.isOwn ? 'попадаете' : 'попадает'} и ${t.target.each}.`,
      ),
    ),
    worked: ({ source, role, target }, w) =>
      `${w.cast(source, role)} ${did(source, 'устроил', 'устраивает', w)} засаду на ${w.declined(target, 'accusative')}.`,
    missed: ({ actor }, w) => `${w.player(actor)} никого не ${did(actor, 'застал', 'застаёт', w)}.`,
  },
};
