import { defineRole } from '../../model/define';
import { blocking } from './abilities';

/** Stops every action of one other player for the night. */
export const blocker = defineRole({
  id: 'blocker',
  name: { en: 'Roleblocker', ru: 'Блокировщик' },
  faction: 'town',
  category: 'support',
  abilities: [blocking],
});
