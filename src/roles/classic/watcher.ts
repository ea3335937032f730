import { observe } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Learns who else visited a player. */
export const watcher = defineRole({
  id: 'watcher',
  name: { en: 'Watcher', ru: 'Наблюдатель' },
  faction: 'town',
  abilities: [
    {
      id: 'watch',
      name: { en: 'Watch', ru: 'Наблюдение' },
      priority: Priority.investigate,
      targets: { self: false },
      effects: [observe({ what: 'visitors' })],
    },
  ],
});
