import { defineRole } from '../../model/define';
import { watching } from '../common/abilities';

/** Learns who else visited a player. */
export const vagabond = defineRole({
  id: 'vagabond',
  name: { en: 'Vagabond', ru: 'Бомж' },
  faction: 'town',
  category: 'investigative',
  abilities: [watching],
});
