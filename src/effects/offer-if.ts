import { byId, sortBy, unique } from '../model/collections';
import type { KnownTable } from '../model/effect';
import { english, russian } from './language/cards';
import { type AnyScene, holds } from './language/evaluate';
import * as schema from './language/schema';
import { type Condition, type Described, partsOf } from './language/terms';
import { asHeld, calledAs, defineBuiltIn, optionsOf, type WordsOf } from './support/define';

/** Options of {@link offerIf}. */
export interface OfferIfOptions extends Described {
  readonly if: Condition;
}

/** The fields and the words of the language whose answers a player can work out for himself. */
const FIELDS = 'role like faction factionOf side ally status round phase is who count and or not'.split(' ');
const SELECTING = 'among of where pick atLeast atMost from to parity'.split(' ');
const WORDS = 'actor target neighbours everybody out jailed first next'.split(' ');

function secretIn(condition: Condition): string | undefined {
  for (const part of partsOf(condition)) {
    const { who, is, among, of, pick, atLeast, atMost } = part as Record<string, unknown>;
    const word = [who, is, among, of, pick, atLeast, atMost].find(
      (it) => typeof it === 'string' && !WORDS.includes(it),
    );
    const secret = Object.keys(part).find((field) => !FIELDS.includes(field) && !SELECTING.includes(field)) ?? word;
    if (typeof secret === 'string') return secret;
  }
  return undefined;
}

/** As much of a scene as those terms read. */
function sceneOf({ phase, ruleset, seats, player }: KnownTable): AnyScene {
  const sideOf = (id: string) => byId(ruleset.factions, player(id).faction);
  const scene = {
    phase,
    ruleset,
    player,
    get players() {
      return seats.map(player);
    },
    role: (id?: string) => byId(ruleset.roles, id) ?? {},
    sameSide: (one: string, other: string) =>
      one === other || (sideOf(one) === sideOf(other) && sideOf(one) !== undefined && !sideOf(one)?.solo),
    inSeatOrder: (players: Iterable<string>) => sortBy(unique(players), (id) => seats.indexOf(id)),
  };
  return scene as object as AnyScene;
}

const definition = defineBuiltIn({
  type: 'offer-if',
  purpose: asHeld,
  may: [],
  options: optionsOf<OfferIfOptions>({ if: schema.condition, description: schema.description }),
  mentions: (options) => schema.mentionsOf(options.if),
  misfit(options, { isHeld }) {
    if (isHeld) return "It shapes a menu, so it must be one of an ability's own effects.";
    const secret = secretIn(options.if);
    return secret && `A menu may rest only on what its player knows, and \`${secret}\` is more. Use \`onlyIf\`.`;
  },
  offers: (options, { table, ability, target }) =>
    holds(sceneOf(table), { actor: table.actor, ability, target, pick: target, targets: [target] }, options.if),
});

/**
 * The ability may be aimed only at players who meet a condition, and is off the menu while nobody does. A condition on a
 * card holds only where the actor knows that it does: of himself, of his living allies, and of what graves have shown.
 *
 * @example
 * ```ts
 * import { offerIf } from 'mafia-engine';
 *
 * const nextDoor = offerIf({ is: { among: 'neighbours', of: 'actor' } });
 * const lateInTheGame = offerIf({ count: { of: 'everybody', atMost: 5 } });
 * ```
 *
 * @function
 */
export const offerIf = calledAs(definition, (condition: Condition) => definition({ if: condition }));

export const words: WordsOf<typeof offerIf> = {
  en: {
    card: english((options, t) => t.ending('It is offered only if you know that ', options.if)),
  },
  ru: {
    card: russian((options, t) => t.ending('Ход доступен, только если вам известно, что ', options.if)),
  },
};
