import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';

/** Learns whether there was any action by a player, or on him. */
export const motionDetector = defineRole({
  id: 'motion-detector',
  name: { en: 'Motion detector', ru: 'Сторож' },
  faction: 'town',
  category: 'investigative',
  abilities: [
    {
      ...checking,
      effects: [
        learn({
          if: { or: [{ did: 'anything' }, { was: 'visited' }] },
          says: {
            some: { en: 'There was motion around {0}.', ru: 'Вы замечаете движение там, где ночует {0}.' },
            none: { en: 'There was no motion around {0}.', ru: 'Там, где ночует {0}, было тихо.' },
          },
        }),
      ],
    },
  ],
});
