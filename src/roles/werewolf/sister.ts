import { defineRole } from '../../model/define';

/** Knows her sister. */
export const sister = defineRole({
  id: 'sister',
  name: { en: 'Sister', ru: 'Сестра' },
  faction: 'town',
  category: 'support',
  circle: 'sisters',
});
