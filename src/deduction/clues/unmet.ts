// That a preset's own condition of a win did not hold, as far as it counts those who are in play or out.
import { type Condition, partsOf, type Selection, type Who } from '../../effects/language/terms';
import { must } from '../../model/collections';
import type { Cast } from '../cast';
import { MAYBE, meets, type Truth, truthOf } from '../../facts/conditions';
import type { Card } from '../../facts/rulebook';
import type { Test } from './inquiry';

/** A number, some players, or a condition that asks whether there are any. */
type Amount = number | Who | Condition;

/** The players whom each part of a condition counts, where a census can count them. */
function crowdsIn(condition: Condition): Map<Amount, Selection> {
  const crowds = new Map<Amount, Selection>();
  const add = (key: Amount, who: Who, also: Condition = {}) => {
    const { among = 'everybody', where = {}, pick, of }: Selection = typeof who === 'string' ? { among: who } : who;
    if ((among === 'everybody' || among === 'out') && !pick && !of)
      crowds.set(key, { among, where: { and: [where, also] } });
  };
  for (const part of partsOf(condition) as Condition[]) {
    const { who, ...test } = part;
    if (who !== undefined) add(part, who, test);
    if (typeof part.count !== 'object') continue;
    for (const each of Object.values(part.count)) if (typeof each !== 'number') add(each, each);
  }
  return crowds;
}

/** The condition is asked of a member of the faction, who is in play if any is. */
export function unmet(cast: Cast, faction: string, condition: Condition): Test {
  const members: Selection = { among: 'everybody', where: { faction } };
  const crowds = crowdsIn(condition).set(members, members);
  const keys = [...crowds.keys()];
  // For each crowd: those who are surely in it, and those who may be.
  const groups = [...crowds.values()].flatMap(({ where = {} }) => {
    const truthFor = (card: Card) => meets(cast.risks, where, card);
    return [cast.whoMust((card) => truthFor(card) === 1), cast.whoMay((card) => truthFor(card) > 0)];
  });
  return {
    groups,
    holds(living, dealt) {
      function rangeOf(amount: Amount): readonly [number, number] {
        if (typeof amount === 'number') return [amount, amount];
        const { among } = crowds.get(amount) ?? {};
        const size = (place: number) =>
          among === 'out' ? must(dealt[place]) - must(living[place]) : must(living[place]);
        const place = 2 * keys.indexOf(amount);
        return among ? [size(place), size(place + 1)] : [0, Infinity];
      }
      function isAtMost(one: Amount, other: Amount): Truth {
        const [[low, high], [least, most]] = [rangeOf(one), rangeOf(other)];
        return high <= least ? 1 : low > most ? 0 : MAYBE;
      }
      const read = (part: Condition) => {
        const { count, status } = part;
        if (part.who !== undefined) return { who: isAtMost(1, part) };
        return {
          status: status === 'alive' ? isAtMost(1, members) : MAYBE,
          count:
            count && Math.min(isAtMost(count.atLeast ?? 0, count.of), isAtMost(count.of, count.atMost ?? Infinity)),
        };
      };
      return truthOf(condition, read) < 1;
    },
  };
}
