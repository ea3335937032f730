import { guard } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Takes one attack on the player whom he guards. */
export const bodyguard = defineRole({
  id: 'bodyguard',
  name: { en: 'Bodyguard', ru: 'Телохранитель' },
  faction: 'town',
  abilities: [
    {
      id: 'guard',
      name: { en: 'Guard', ru: 'Защита' },
      priority: Priority.protect,
      targets: { self: false },
      effects: [guard({ once: true })],
    },
  ],
});
