import { defineRole } from '../../model/define';
import { watching } from '../common/abilities';

/** Learns who else visited a player. */
export const watcher = defineRole({
  id: 'watcher',
  name: { en: 'Watcher', ru: 'Наблюдатель' },
  faction: 'town',
  category: 'investigative',
  abilities: [watching],
});
