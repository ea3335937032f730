import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { watching } from '../common/abilities';

/** Has a player told which other roles visited him. */
export const roleGuard = defineRole({
  id: 'role-guard',
  name: { en: 'Role guard', ru: 'Консьерж' },
  faction: 'town',
  category: 'investigative',
  abilities: [
    {
      ...watching,
      effects: [
        learn({
          what: 'roles',
          of: 'visitors',
          tell: 'target',
          says: {
            some: { en: 'You were visited by these roles: {1}.', ru: 'Этой ночью у вас были: {1}.' },
            none: { en: 'A guard saw nobody visit you.', ru: 'Консьерж сообщает: гостей у вас не было.' },
          },
        }),
      ],
    },
  ],
});
