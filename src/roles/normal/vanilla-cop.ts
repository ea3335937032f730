import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';
import { namesOf } from '../common/names';
import { citizen } from './citizen';

/** Learns whether a player has no power, whatever his side. */
export const vanillaCop = defineRole({
  id: 'vanilla-cop',
  name: { en: 'Vanilla cop', ru: 'Участковый' },
  faction: 'town',
  category: 'investigative',
  tags: ['gun'],
  names: namesOf(citizen),
  abilities: [
    {
      ...checking,
      effects: [
        learn({
          if: { like: 'citizen' },
          says: {
            some: { en: '{0} is vanilla.', ru: 'Проверка показала: {0} не имеет особой роли.' },
            none: { en: '{0} is not vanilla.', ru: 'Проверка показала: {0} имеет особую роль.' },
          },
        }),
      ],
    },
  ],
});
