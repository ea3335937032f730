import { observe } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Learns whom a player visited. */
export const tracker = defineRole({
  id: 'tracker',
  name: { en: 'Tracker', ru: 'Следопыт' },
  faction: 'town',
  category: 'investigative',
  abilities: [
    {
      id: 'track',
      name: { en: 'Track', ru: 'Слежка' },
      priority: Priority.investigate,
      targets: { self: false },
      effects: [observe({ what: 'visited' })],
    },
  ],
});
