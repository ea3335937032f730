import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { watching } from '../common/abilities';

/** Has a player told who else visited him. */
export const securityGuard = defineRole({
  id: 'security-guard',
  name: { en: 'Security guard', ru: 'Вахтёр' },
  faction: 'town',
  category: 'investigative',
  abilities: [
    {
      ...watching,
      effects: [
        learn({
          what: 'players',
          of: 'visitors',
          tell: 'target',
          says: {
            some: { en: 'You were visited by {1}.', ru: 'Этой ночью у вас были: {1}.' },
            none: { en: 'A guard saw nobody visit you.', ru: 'Вахтёр сообщает: гостей у вас не было.' },
          },
        }),
      ],
    },
  ],
});
