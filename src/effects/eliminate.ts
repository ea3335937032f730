import * as v from 'valibot';
import { id } from '../model/schemas/common';
import { english, russian } from './language/cards';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { did } from './support/russian';

/** Options of {@link eliminate}. */
export interface EliminateOptions {
  /** Any word by which conditions know this death. */
  readonly kind?: string;
}

/**
 * The target dies. It is no attack: nothing stops it, and a witness sees no killer.
 *
 * @function
 */
export const eliminate = defineBuiltIn({
  type: 'eliminate',
  purpose: 'kill',
  may: ({ kind }) => [{ type: 'kill', kind }],
  options: optionsOf<EliminateOptions>({ kind: v.optional(id) }),
  lethal: true,
  run: (scene, { target: victim }) => scene.eliminate(victim, 'dead', scene.options.kind),
});

export const words: WordsOf<typeof eliminate> = {
  en: {
    card: english(
      ({ kind }, t) => `${t.does('die')}${kind === undefined ? '' : ` by ${t.kinds(kind)}`}, and nothing stops it.`,
    ),
    worked: ({ source, role, target: victim }, w) =>
      source === victim
        ? `${w.cast(source, role)} died by that role’s own rule.`
        : `${w.cast(source, role)} caused the death of ${w.player(victim)}.`,
  },
  ru: {
    card: russian(
      ({ kind }, t) =>
        `${t.does('погибает', 'погибаете')}${kind === undefined ? '' : ` от ${t.kinds(kind, 1)}`}, и спасения нет.`,
    ),
    worked: ({ source, role, target: victim }, w) =>
      source === victim
        ? `${w.cast(source, role)} ${w.agree(source, 'погиб', 'погибла', 'погибает')} по правилу своей роли.`
        : `${w.cast(source, role)} ${did(source, 'погубил', 'губит', w)} ${w.declined(victim, 'accusative')}.`,
  },
};
