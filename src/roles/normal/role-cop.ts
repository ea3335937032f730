import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';

/** Learns a player's role, without its side. */
export const roleCop = defineRole({
  id: 'role-cop',
  name: { en: 'Role cop', ru: 'Следователь' },
  faction: 'town',
  category: 'investigative',
  tags: ['gun'],
  abilities: [
    {
      ...checking,
      effects: [
        learn({ what: 'roles', says: { some: { en: 'The role of {0}: {1}.', ru: 'Проверка показала: {0} — {1}.' } } }),
      ],
    },
  ],
});
