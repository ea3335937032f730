import { defineRole } from '../../model/define';

/** Has a vote and nothing else. */
export const citizen = defineRole({
  id: 'citizen',
  name: { en: 'Citizen', ru: 'Мирный житель' },
  faction: 'town',
  category: 'plain',
});
