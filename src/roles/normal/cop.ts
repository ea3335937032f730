import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';

/** Learns whether a player appears guilty: of any side but the town. */
export const cop = defineRole({
  id: 'cop',
  name: { en: 'Cop', ru: 'Полицейский' },
  faction: 'town',
  category: 'investigative',
  tags: ['gun'],
  abilities: [
    {
      ...checking,
      effects: [
        learn({
          if: { seems: { side: ['hostile', 'neutral'] } },
          says: {
            some: { en: '{0} is guilty.', ru: 'Проверка показала: {0} — не из мирных.' },
            none: { en: '{0} is innocent.', ru: 'Проверка показала: {0} — из мирных.' },
          },
        }),
      ],
    },
  ],
});
