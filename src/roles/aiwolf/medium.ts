import { learn, when } from '../../effects';
import { defineRole } from '../../model/define';

/** Learns whether whoever is voted out was a wolf. */
export const medium = defineRole({
  id: 'medium',
  name: { en: 'Medium', ru: 'Медиум' },
  faction: 'town',
  category: 'investigative',
  traits: [
    when('other-left', { by: { status: 'jailed' } }, [
      learn({
        what: 'factions',
        of: 'other',
        says: {
          some: { en: 'The spirits show the side of {0}: {1}.', ru: 'Духи говорят: {0} и {1} были заодно.' },
        },
      }),
    ]),
  ],
});
