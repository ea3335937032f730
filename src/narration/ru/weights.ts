import { figure } from '../../effects/support/votes';
import type { Weight } from '../../model/events';
import type { Words } from '../../model/words';

/** A weight that the town knows of, with what it comes of. */
export function weighed({ player, votes, against, needed = 0, source }: Weight, w: Words): string {
  const [name, why] = [w.declined(player, 'genitive'), `(${w.text(source) ?? ''})`];
  const some = (count: number) => w.count(count, { one: '# голос', many: '# голосов', other: '# голоса' });
  if (votes !== undefined) return `Голос ${name} считается за ${figure(votes, w)} ${why}.`;
  if (against !== undefined) return `Против ${name} с самого начала ${some(against)} ${why}.`;
  return `Счёт против ${name} ${needed > 0 ? 'уменьшен' : 'увеличен'} на ${some(Math.abs(needed))} ${why}.`;
}
