import { defineRole } from '../../model/define';
import { brothers } from '../groups';

/** Knows his brothers. */
export const brother = defineRole({
  id: 'brother',
  name: { en: 'Brother', ru: 'Брат' },
  faction: 'town',
  category: 'support',
  circle: 'brothers',
  brings: { groups: [brothers] },
});
