import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Learns what kinds of action a player took. */
export const follower = defineRole({
  id: 'follower',
  name: { en: 'Follower', ru: 'Соглядатай' },
  faction: 'town',
  category: 'investigative',
  abilities: [
    {
      id: 'follow',
      name: { en: 'Follow', ru: 'Слежка' },
      priority: Priority.investigate,
      targets: {},
      effects: [
        learn({
          what: 'deeds',
          says: {
            some: { en: 'You saw {0} {1}.', ru: 'Слежка показала, чем занимается {0}: {1}.' },
            none: { en: 'You saw {0} do nothing.', ru: 'Слежка показала: {0} ничего не делает.' },
          },
        }),
      ],
    },
  ],
});
