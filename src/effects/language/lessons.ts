// What the answer to a question in the rule language proves.
import { groupBy, unique } from '../../model/collections';
import type { Json } from '../../model/json';
import type { Lesson, Purpose } from '../../model/meaning';
import { type Condition, listOf, partsOf, type Who } from './terms';

interface Answer {
  readonly what: string;
  readonly about?: string | undefined;
  readonly asked: Json;
  readonly count: number;
  readonly players?: readonly string[] | undefined;
  readonly roles?: readonly string[] | undefined;
  readonly factions?: readonly string[] | undefined;
  readonly deeds?: readonly string[] | undefined;
}

/** What each item of a list says of the player whom it is for. */
function itemsIn({ what, roles = [], factions = [], deeds = [] }: Answer): Condition[] {
  return [
    ...roles.map((role) => (what === 'roles' ? { like: role } : { seems: { role } })),
    ...factions.map((faction) => ({ seems: { faction } })),
    // One player may have done several things.
    ...unique(deeds).map((deed): Condition => ({ did: deed === 'other' ? 'anything' : (deed as Purpose) })),
  ];
}

/** What it teaches to have seen whom a player visited, or who visited or killed him. */
export function sightings(
  what: 'visited' | 'visitors' | 'killers',
  target: string,
  players: readonly string[],
): Lesson[] {
  return players.map((other) =>
    what === 'visited'
      ? { type: 'visited', player: target, target: other, alone: true }
      : { type: what === 'killers' ? 'killed' : 'visited', player: other, target, alone: players.length === 1 },
  );
}

/** In the plainest terms that fit, since bots act only on what is said of one player. */
export function lessonsIn(answer: Answer): Lesson[] {
  const { what, about: player, count, players, roles = [], factions = [] } = answer;
  const { of = 'target', if: condition } = answer.asked as { of?: Who; if?: Condition };
  const among = typeof of === 'string' ? of : of.among;
  const as = among === 'actor' || among === 'other' ? among : 'target';
  const isOfHimAlone =
    of === 'target' || (of === as && !partsOf(condition).some((part) => part.who ?? part.count ?? part.is));
  const counts = (atLeast: number, also?: Condition): Lesson & { type: 'counts' } => {
    const whole = { and: [...listOf(condition), ...listOf(also)] } as unknown as Json;
    return { type: 'counts', player, as, of: of as Json, condition: whole, atLeast };
  };

  if (player !== undefined && !condition && players && (of === 'visitors' || of === 'visited' || of === 'killers'))
    return sightings(of, player, players);
  if (player !== undefined && isOfHimAlone && what !== 'deeds') {
    const met = listOf(condition).map((each) => [each, count > 0] as const);
    const shown = (what === 'roles' ? roles : []).map((like) => [{ like }, true] as const);
    const isLook = what !== 'roles' && roles.length + factions.length > 0;
    return [
      ...[...met, ...shown].map(([each, holds]): Lesson => ({ type: 'meets', player, condition: each as Json, holds })),
      ...(isLook ? [{ type: 'seems', player, role: roles[0], faction: factions[0] } as const] : []),
    ];
  }
  const alike = [...groupBy(itemsIn(answer), (item) => JSON.stringify(item)).values()];
  const total = { ...counts(count), atMost: what === 'whether' && count > 0 ? undefined : count, players };
  return [...(what === 'deeds' ? [] : [total]), ...alike.map((items) => counts(items.length, items[0]))];
}
