import * as v from 'valibot';
import { field } from '../model/fields';
import { VOTE } from '../model/ruleset';
import { id, ids } from '../model/schemas/common';
import { english, russian } from './language/cards';
import { playersIn } from './language/evaluate';
import * as schema from './language/schema';
import { type Lasts, listOf, type Who } from './language/terms';
import { defineBuiltIn, optionsOf, spec, type WordsOf } from './support/define';
import { lasting } from './support/durations';
import { telling } from './support/telling';

/** Options of {@link bar}. */
export interface BarOptions {
  /** The actor by default. */
  readonly from?: Who;
  readonly ability?: string;
  /** For the coming `day` by default. */
  readonly lasts?: Lasts;
  /** In its mark: who `from` came to. */
  readonly players?: readonly string[];
}

/**
 * The target may not aim an ability, his vote by default, at some players. He is told who they are.
 *
 * @function
 */
export const bar = defineBuiltIn({
  type: 'bar',
  purpose: 'harm',
  may: [telling('target')],
  options: optionsOf<BarOptions>({
    from: v.optional(schema.who),
    ability: v.optional(id),
    lasts: schema.lasts,
    players: v.optional(ids),
  }),
  places: ['ability'],
  mentions: ({ from, ability }) => ({ ...schema.mentionsOf(from), abilities: listOf(ability) }),
  bars: ({ ability: barred = VOTE, players = [] }, { ability, target: other }) =>
    ability.id === barred && players.includes(other),
  events: {
    /** To a player: he may not aim this ability at these. */
    barred: { player: field.player, ability: field.id, players: field.players, phases: field.optional(field.count) },
  },
  run(scene, visit) {
    const { from = 'actor', ability = VOTE, lasts = 'day' } = scene.options;
    const players = playersIn(scene, visit, from);
    const marking = lasting(scene, lasts);
    scene.mark(visit.target, { effect: spec('bar', { ability, players }), ...marking });
    scene.tell(visit.target, { type: 'barred', player: visit.target, ability, players, ...marking });
  },
});

export const words: WordsOf<typeof bar> = {
  en: {
    card: english(({ from = 'actor', ability = VOTE, lasts = 'day' }, t, w) => {
      const barred = t.isOwn && t.partyOf(from) === 'you' ? 'yourself' : t.who(from).some;
      return `${t.does('may', 'may')} not aim “${w.ability(ability)}” at ${barred} ${t.during(lasts)}. ${t.is} told who that is.`;
    }),
    events: {
      barred: ({ ability, players, phases }, w) =>
        players.length > 0
          ? `${phases ? 'For now, you' : 'You'} may not aim “${w.ability(ability)}” at ${w.either(players.map(w.player))}.`
          : '',
    },
  },
  ru: {
    card: russian(({ from = 'actor', ability = VOTE, lasts = 'day' }, t, w) => {
      const barred = t.who(from);
      return `${t.does('получает', 'получаете')} запрет ${t.during(lasts)}: для хода «${w.ability(ability)}» не ${barred.isPlural ? 'годитесь' : 'годится'} ${barred.each === barred.some ? barred.each : `никто из ${barred.many}`}. Имена при этом называются.`;
    }),
    events: {
      barred: ({ ability, players, phases }, w) =>
        players.length > 0
          ? `Для хода «${w.ability(ability)}» вам ${phases ? 'пока ' : ''}недоступны: ${w.players(players)}.`
          : '',
    },
  },
};
