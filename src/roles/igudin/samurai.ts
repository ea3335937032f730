import { guard } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Takes every attack by another faction on the player whom he guards. */
export const samurai = defineRole({
  id: 'samurai',
  name: { en: 'Samurai', ru: 'Самурай' },
  faction: 'town',
  abilities: [
    {
      id: 'guard',
      name: { en: 'Guard', ru: 'Защита' },
      priority: Priority.protect,
      targets: { self: false },
      effects: [guard({ enemiesOnly: true })],
    },
  ],
});
