import { unique } from '../model/collections';
import { abilitiesIn, whyChatTells } from '../model/ruleset';
import { flag, id } from '../model/schemas/common';
import { verb, target } from './language/english';
import * as en from './language/english';
import { capital } from './language/phrasing';
import { about } from './language/russian';
import * as ru from './language/russian';
import * as schema from './language/schema';
import { type Lasts, partsOf } from './language/terms';
import { defineBuiltIn, type WordsOf } from './support/define';
import { lasting } from './support/durations';
import { optionsOf } from './support/options';

/** Options of {@link join}. */
export interface JoinOptions {
  readonly group: string;
  /** Each actor has a group of that kind to himself and those whom he brings in. */
  readonly own?: boolean;
  /** For the `game` by default. */
  readonly lasts?: Lasts;
}

/**
 * The target joins a group, with its chat. As a trait, its bearer is in that group.
 *
 * @function
 * @group Effects
 */
export const join = defineBuiltIn({
  type: 'join',
  purpose: 'other',
  may: [],
  options: optionsOf<JoinOptions>({ group: id, own: flag, lasts: schema.lasts }),
  misfit(options, { ruleset }) {
    const isTeams = abilitiesIn(ruleset).some(({ team, effects }) => team && partsOf(effects).includes(options));
    if (options.own && isTeams) return "A group of his own would show who carried the team's action.";
    return whyChatTells(ruleset, options.group);
  },
  run(scene, { actor, target: player }) {
    const { group, own, lasts = 'game' } = scene.options;
    for (const member of own ? unique([player, actor]) : [player]) {
      const isIn = scene
        .player(member)
        .marks?.some(({ effect, by, until }) => effect.group === group && by === actor && until === undefined);
      if (!isIn) scene.mark(member, lasting(scene, lasts));
    }
  },
  joins: ({ group, own }, { bearer, mark }) => (own ? { group, among: [mark?.by ?? bearer] } : { group }),
});

export const words: WordsOf<typeof join> = {
  en: {
    card: ({ group, own, lasts = 'game' }, w, place) =>
      `${capital(place === 'trait' || place === 'table' ? 'you are in' : verb(target(place), 'join'))} ${own ? 'your own' : 'the'} group (${w.group(group)})${lasts === 'game' ? '' : ` ${en.during(lasts)}`}.`,
  },
  ru: {
    card: ({ group, own, lasts = 'game' }, w, place) =>
      `${about(place, 'Вы входите', 'Цель входит')} в ${own ? about(place, 'свою ', 'вашу ') : ''}группу «${w.group(group)}»${lasts === 'game' ? '' : ` ${ru.during(lasts, w)}`}.`,
  },
};
