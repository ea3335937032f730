import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { watching } from '../common/abilities';

/** Learns the roles of those who visit a player. */
export const roleWatcher = defineRole({
  id: 'role-watcher',
  name: { en: 'Role watcher', ru: 'Дозорный' },
  faction: 'town',
  category: 'investigative',
  abilities: [
    {
      ...watching,
      effects: [
        learn({
          what: 'roles',
          of: 'visitors',
          says: {
            some: { en: 'These roles visited {0}: {1}.', ru: 'Наблюдение показало, кого принимает {0}: {1}.' },
            none: { en: 'Nobody else visited {0}.', ru: 'Наблюдение показало: {0} не принимает других гостей.' },
          },
        }),
      ],
    },
  ],
});
