import { defineRole } from '../../model/define';
import { sisters } from '../groups';

/** Knows her sister. */
export const sister = defineRole({
  id: 'sister',
  name: { en: 'Sister', ru: 'Сестра' },
  faction: 'town',
  category: 'support',
  circle: 'sisters',
  brings: { groups: [sisters] },
});
