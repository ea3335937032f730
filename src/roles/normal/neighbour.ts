import { defineRole } from '../../model/define';
import { neighbours } from '../groups';

/** Shares a chat with the other neighbours, and does not know their roles. */
export const neighbour = defineRole({
  id: 'neighbour',
  name: { en: 'Neighbour', ru: 'Сосед' },
  faction: 'town',
  category: 'support',
  circle: 'neighbours',
  brings: { groups: [neighbours] },
});
