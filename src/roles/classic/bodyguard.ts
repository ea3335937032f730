import { defineRole } from '../../model/define';
import { guarding } from '../common/abilities';

/** Takes one attack on the player whom he guards. */
export const bodyguard = defineRole({
  id: 'bodyguard',
  name: { en: 'Bodyguard', ru: 'Телохранитель' },
  faction: 'town',
  category: 'protective',
  abilities: [guarding],
});
