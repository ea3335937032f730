// The side that a player is on now, given the role that he was dealt and what has been seen of him since.
import type { Card } from '../facts/rulebook';
import { must, sum } from '../model/collections';
import type { Fate } from './cast';
import { DOUBT } from './count/count';
import type { Span } from './timeline';

/** A player's card passed a test at some time. */
export interface Sighting {
  readonly span: Span;
  readonly test: (card: Card, fate: Fate) => boolean;
}

/** How likely he is to hold each card, up to a common factor. */
type Weights = ReadonlyMap<Card, number>;

/** No rule says how likely a change is that nobody saw. So in each round it is given one chance in the number of players. */
function afterChanges({ successors }: Fate, weights: Weights, phases: number, players: number): Weights {
  const chance = Math.max(DOUBT * DOUBT, 1 - (1 - 1 / players) ** (phases / 2));
  const next = new Map<Card, number>();
  const add = (card: Card, weight: number) => next.set(card, (next.get(card) ?? 0) + weight);
  for (const [card, weight] of weights) {
    const later = new Set([card]);
    for (const each of later) for (const other of successors.get(each) ?? []) later.add(other);
    add(card, weight * (1 - chance));
    for (const other of later) if (other !== card) add(other, (weight * chance) / (later.size - 1));
  }
  return next;
}

/** By faction, its share. `phases` is how many had passed when he left the game or, if he has not, by now. */
export function sidesNow(fate: Fate, sightings: readonly Sighting[], phases: number, players: number) {
  const cards = [...fate.cards.keys()];
  if (cards.every(({ faction }) => faction === fate.dealt.faction)) return new Map([[fate.dealt.faction.id, 1]]);
  let weights: Weights = new Map([[must(cards[0]), 1]]);
  let time = 0;
  const passTo = (then: number) => {
    weights = afterChanges(fate, weights, Math.max(0, Math.min(then, phases) - time), players);
    time = Math.max(time, then);
  };
  const keep = ({ test }: Sighting) => {
    const fitting = [...weights].filter(([card]) => test(card, fate));
    if (fitting.length > 0) weights = new Map(fitting);
  };
  for (const sighting of sightings.toSorted((one, other) => one.span.phases - other.span.phases)) {
    passTo(sighting.span.phases);
    keep(sighting);
  }
  passTo(phases);
  for (const sighting of sightings) if (sighting.span.stands) keep(sighting);
  const total = sum([...weights.values()]);
  const sides = new Map(cards.map(({ faction }) => [faction.id, 0]));
  for (const [{ faction }, weight] of weights) sides.set(faction.id, must(sides.get(faction.id)) + weight / total);
  return sides;
}
