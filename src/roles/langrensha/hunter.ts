import { defineRole } from '../../model/define';
import { lastShot } from '../common/abilities';
import { losesShot } from './abilities';

/** Takes a player with him, unless he was poisoned. */
export const hunter = defineRole({
  id: 'hunter',
  name: { en: 'Hunter', ru: 'Охотник' },
  faction: 'town',
  category: 'killing',
  abilities: [lastShot],
  traits: [losesShot],
});
