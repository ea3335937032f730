import { defineRole } from '../../model/define';
import { killing } from '../common/abilities';

/** The town's own gun. */
export const sheriff = defineRole({
  id: 'sheriff',
  name: { en: 'Sheriff', ru: 'Шериф' },
  faction: 'town',
  category: 'killing',
  abilities: [killing],
});
