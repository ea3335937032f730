import * as v from 'valibot';
import { field } from '../model/fields';
import { english, russian } from './language/cards';
import { defineBuiltIn, optionsOf, spec, type WordsOf } from './support/define';
import { needsCompany } from './support/misfits';
import { did } from './support/russian';
import { sightings } from './language/lessons';

/** Options of {@link observe}. */
export interface ObserveOptions {
  /** Whom the target visited, who else visited him, or whose attacks killed him. The last has no result if none did. */
  readonly what: 'visited' | 'visitors' | 'killers';
}

/**
 * Tells the actor who was seen around the target tonight, as their actions really ended up.
 *
 * @function
 */
export const observe = defineBuiltIn({
  type: 'observe',
  places: ['ability'],
  misfit: needsCompany,
  options: optionsOf<ObserveOptions>({ what: v.picklist(['visited', 'visitors', 'killers']) }),
  events: {
    /** To the actor: whom the target visited, who visited him, or who killed him. */
    observed: {
      actor: field.player,
      target: field.player,
      players: field.players,
      what: field.oneOf('visited', 'visitors', 'killers'),
    },
  },
  teaches: ({ what, target, players }) => sightings(what, target, players),
  means({ what }) {
    const look = spec('learn', { what: 'players', of: what });
    return spec('later', { do: [what === 'killers' ? spec('if', { if: { was: 'killed' }, do: [look] }) : look] });
  },
  retells(event, { what }, actor) {
    const { about: target = actor, players = [] } = event as { about?: string; players?: readonly string[] };
    return { type: 'observed', actor, target, players, what };
  },
});

export const words: WordsOf<typeof observe> = {
  en: {
    card: english(
      ({ what }, t) =>
        ({
          visited: `Shows whom ${t.say(t.target, ['visits', 'visit'])} tonight.`,
          visitors: `Shows who else visits ${t.him} tonight.`,
          killers: `If ${t.say(t.target, ['is', 'are'])} killed tonight, shows by whom.`,
        })[what],
    ),
    events: {
      observed({ target, players, what }, w) {
        const [name, seen] = [w.player(target), w.players(players)];
        return {
          visited: `You saw ${name} visit ${seen || 'nobody'}.`,
          visitors: seen ? `You saw ${seen} visit ${name}.` : `You saw nobody else visit ${name}.`,
          killers: seen ? `You saw ${seen} kill ${name}.` : `${name} was killed, but you did not see by whom.`,
        }[what];
      },
    },

    missed: ({ actor, target }, w) => `${w.player(actor)} saw nothing, since no attack killed ${w.player(target)}.`,
  },
  ru: {
    card: russian(
      ({ what }, t) =>
        ({
          visited: `Вы узнаёте, к кому ${t.say(t.target, ['ходит', 'ходите'])} этой ночью.`,
          visitors: `Вы узнаёте, кто ещё приходил к ${t.cases.dative} этой ночью.`,
          killers: `Если этой ночью ${t.cases.accusative} убьют, вы узнаете, кто это сделал.`,
        })[what],
    ),
    events: {
      observed({ target, players, what }, w) {
        const [name, seen] = [w.player(target), w.players(players)];
        const [guests, went] = [w.declined(players, 'dative'), did(target, 'ходил', 'ходит', w)];
        const killers = `${players.length > 1 ? 'Убийцы' : 'Убийца'} — ${seen}.`;
        return {
          visited: `Слежка показала: этой ночью ${name} ${seen ? `${went} к ${guests}` : `ни к кому не ${went}`}.`,
          visitors: `Наблюдение показало: этой ночью у ${w.declined(target, 'genitive')} ${seen ? `${players.length > 1 ? 'были гости' : 'был гость'} — ${seen}` : 'больше никого не было'}.`,
          killers: `${name} ${w.agree(target, 'погиб', 'погибла', 'погибает')} у вас на глазах. ${seen ? killers : 'Убийцу разглядеть не удалось.'}`,
        }[what];
      },
    },

    missed: ({ actor, target }, w) =>
      `${w.player(actor)} ничего не ${did(actor, 'увидел', 'видит', w)}: ${w.declined(target, 'accusative')} никто не убил.`,
  },
};
