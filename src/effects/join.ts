import * as v from 'valibot';
import { byId, unique } from '../model/collections';
import type { Guest } from '../model/play';
import { sentences, type Words } from '../model/words';
import { abilitiesIn, WHISPERS, whyChatTells } from '../model/ruleset';
import { flag, id } from '../model/schemas/common';
import { english, russian } from './language/cards';
import * as schema from './language/schema';
import { type Lasts, partsOf } from './language/terms';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { lasting } from './support/durations';

/** Options of {@link join}. */
export interface JoinOptions {
  readonly group: string;
  /** Each actor has a group of that kind to himself and those whom he brings in. */
  readonly own?: boolean;
  /**
   * The target or, with `own`, the actor is only a guest in the chat, of whom its members are not told. An `anonymous`
   * guest writes with no name. A `listener` cannot write, and reads with no names. The `group` may then be a faction.
   * A listener in the group `whispers` hears every whisper, with its names.
   */
  readonly as?: Guest;
  /** For the `game` by default. */
  readonly lasts?: Lasts;
}

/**
 * The target joins a group, with its chat. As a trait, its bearer is in that group.
 *
 * @function
 */
export const join = defineBuiltIn({
  type: 'join',
  purpose: 'other',
  may: [],
  options: optionsOf<JoinOptions>({
    group: id,
    own: flag,
    as: v.optional(v.picklist(['anonymous', 'listener'])),
    lasts: schema.lasts,
  }),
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
  joins({ group, own, as }, { bearer, mark }) {
    const owner = mark?.by ?? bearer;
    return own ? { group, among: [owner], as: owner === bearer ? as : undefined } : { group, as };
  },
});

const chatName = (id: string, w: Words) => (byId(w.ruleset.factions, id) ? w.faction(id) : w.group(id));

export const words: WordsOf<typeof join> = {
  en: {
    card: english(({ group, own, as, lasts = 'game' }, t, w) => {
      const during = lasts === 'game' || t.isTrait ? '' : ` ${t.during(lasts)}`;
      const [act, how] =
        as === 'listener'
          ? ['may read', 'but not write there or see who writes']
          : ['may write in', 'without being named'];
      if (as && !own && group === WHISPERS) return `${t.does('hear')} every whisper${during}.`;
      if (as && !own) return `${t.does(act, act)} the chat “${chatName(group, w)}”${during}, ${how}.`;
      return sentences(
        `${t.isTrait ? 'You are in' : t.does('join')} ${own ? 'your own' : 'the'} group (${w.group(group)})${during}.`,
        as && (group === WHISPERS ? 'You hear every whisper.' : `You ${act} its chat, ${how}.`),
      );
    }),
    mark: () => 'a player whom you have brought into a group',
  },
  ru: {
    card: russian(({ group, own, as, lasts = 'game' }, t, w) => {
      const during = lasts === 'game' || t.isTrait ? '' : ` ${t.during(lasts)}`;
      const [act, how] =
        as === 'listener' ? ['читать', ', но не писать в него и не видеть, кто пишет'] : ['писать в', ' анонимно'];
      if (as && !own && group === WHISPERS) return `${t.does('слышит', 'слышите')} весь чужой шёпот${during}.`;
      if (as && !own)
        return `${t.does('получает', 'получаете')}${during} право ${act} чат «${chatName(group, w)}»${how}.`;
      return sentences(
        `${t.does('входит', 'входите')} в ${own ? (t.isOwn ? 'свою ' : 'вашу ') : ''}группу «${w.group(group)}»${during}.`,
        as && (group === WHISPERS ? 'Вы слышите весь чужой шёпот.' : `Вы можете ${act} её чат${how}.`),
      );
    }),
    mark: () => 'тот, кого вы уже привели в группу',
  },
};
