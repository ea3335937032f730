import { defineRole } from '../../model/define';

/** Knows his brothers. */
export const brother = defineRole({
  id: 'brother',
  name: { en: 'Brother', ru: 'Брат' },
  faction: 'town',
  category: 'support',
  circle: 'brothers',
});
