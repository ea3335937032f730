import { investigate } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Learns a player's true role. */
export const roleCop = defineRole({
  id: 'role-cop',
  name: { en: 'Role cop', ru: 'Следователь' },
  faction: 'town',
  abilities: [
    {
      id: 'check',
      name: { en: 'Check', ru: 'Проверка' },
      priority: Priority.investigate,
      targets: { self: false },
      effects: [investigate({ shows: 'true-role' })],
    },
  ],
});
