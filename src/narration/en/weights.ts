import { figure } from '../../effects/support/votes';
import type { Weight } from '../../model/events';
import type { Words } from '../../model/words';

/** A weight that the town knows of, with what it comes of. */
export function weighed({ player, votes, against, needed = 0, source }: Weight, w: Words): string {
  const [name, why] = [w.player(player), `(${w.text(source) ?? ''})`];
  const some = (count: number) => w.count(count, { one: '# vote', other: '# votes' });
  if (votes !== undefined) return `${name}’s vote counts as ${figure(votes, w)} ${why}.`;
  if (against !== undefined) return `${name} starts with ${some(against)} against ${why}.`;
  return `${name}’s count is ${needed > 0 ? 'lowered' : 'raised'} by ${some(Math.abs(needed))} ${why}.`;
}
