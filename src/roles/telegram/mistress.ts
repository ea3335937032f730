import { block, later, provided, revoke } from '../../effects';
import { defineRole } from '../../model/define';
import { blocking } from '../common/abilities';

/** Takes a player's night and, if she lives through it, his vote in the day after. */
export const mistress = defineRole({
  id: 'mistress',
  name: { en: 'Mistress', ru: 'Любовница' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      ...blocking,
      effects: [
        block(),
        later([provided({ who: 'actor', status: 'alive' }, [revoke({ abilities: ['vote'], lasts: 'day' })])]),
      ],
    },
  ],
});
