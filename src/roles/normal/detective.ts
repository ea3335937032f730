import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';
import { hasTriedToKill, notesKillers } from './killers';

/** Learns whether a player has ever tried to kill. */
export const detective = defineRole({
  id: 'detective',
  name: { en: 'Detective', ru: 'Детектив' },
  faction: 'town',
  category: 'investigative',
  tags: ['gun'],
  abilities: [
    {
      ...checking,
      effects: [
        learn({
          if: hasTriedToKill,
          says: {
            some: { en: '{0} has tried to kill.', ru: 'Проверка показала: {0} имеет на счету покушение.' },
            none: { en: '{0} has not tried to kill.', ru: 'Проверка показала: {0} не имеет на счету покушений.' },
          },
        }),
      ],
    },
  ],
  traits: [notesKillers],
});
