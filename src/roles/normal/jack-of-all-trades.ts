import { defineRole } from '../../model/define';
import { blocking, killing } from '../common/abilities';
import { cop } from './cop';
import { doctor } from './doctor';

/** Checks, heals, blocks and kills: each once, and one a night. */
export const jackOfAllTrades = defineRole({
  id: 'jack-of-all-trades',
  name: { en: 'Jack-of-all-trades', ru: 'Мастер на все руки' },
  faction: 'town',
  category: 'support',
  tags: ['gun'],
  abilities: [...(cop.abilities ?? []), ...(doctor.abilities ?? []), blocking, killing].map((ability) => ({
    ...ability,
    uses: 1,
    oneOf: 'trade',
  })),
});
