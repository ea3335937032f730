import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';
import { namesOf } from '../common/names';
import { citizen } from './citizen';

/** Learns whether a player is a plain townsperson. */
export const neapolitan = defineRole({
  id: 'neapolitan',
  name: { en: 'Neapolitan', ru: 'Неаполитанец' },
  faction: 'town',
  category: 'investigative',
  names: namesOf(citizen),
  abilities: [
    {
      ...checking,
      effects: [
        learn({
          if: { like: 'citizen', side: 'town' },
          says: {
            some: { en: '{0} is a vanilla townie.', ru: 'Проверка показала: {0} — мирный обыватель.' },
            none: { en: '{0} is not a vanilla townie.', ru: 'Проверка показала: {0} — не мирный обыватель.' },
          },
        }),
      ],
    },
  ],
});
