import { weight } from '../../effects';
import { defineRole } from '../../model/define';

/** His vote counts twice. */
export const mayor = defineRole({
  id: 'mayor',
  name: { en: 'Mayor', ru: 'Мэр' },
  faction: 'town',
  category: 'support',
  traits: [weight({ votes: 2 })],
});
