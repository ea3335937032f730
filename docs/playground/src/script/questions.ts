// What a call asks of its players.
import type { Call, Command } from 'mafia-engine';
import type { Offer } from '../table/menu';

/** The offers that one tap answers: one player's, or those of a whole team for one ability. */
export type Ask = readonly [Offer, ...Offer[]];

export function asksOf({ team, players, abilities }: Call, offers: readonly Offer[]): Ask[] {
  const own = offers.filter(({ actor, ability }) => players.includes(actor) && abilities.includes(ability));
  const asks = new Map<string, Ask>();
  for (const offer of own) {
    const key = JSON.stringify([team ?? offer.actor, offer.ability]);
    const earlier = asks.get(key);
    asks.set(key, earlier ? [...earlier, offer] : [offer]);
  }
  return [...asks.values()];
}

/** Whether its player has used another ability, which rules this one out. */
export const isRuledOut = (offer: Offer, offers: readonly Offer[]) =>
  offer.oneOf !== undefined &&
  offers.some(
    (other) =>
      other !== offer && other.actor === offer.actor && other.oneOf === offer.oneOf && other.chosen?.targets.length,
  );

/** A team has answered once any of it has. */
export const isAnswered = (ask: Ask, offers: readonly Offer[]) =>
  ask.some(({ chosen }) => chosen) || ask.every((offer) => isRuledOut(offer, offers));

/** The same answer from each who may give it. One who may not has no answer. */
export function answersOf(offers: readonly Offer[], targets: readonly string[], argument?: string): Command[] {
  return offers.map(({ actor, ability, candidates }) =>
    targets.every((target) => candidates.includes(target))
      ? { type: 'submit', actor, ability, targets, ...(argument !== undefined && { argument }) }
      : { type: 'withdraw', actor, ability },
  );
}
