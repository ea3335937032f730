import { swap } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Every action on one of his two passengers lands on the other. */
export const busDriver = defineRole({
  id: 'bus-driver',
  name: { en: 'Bus driver', ru: 'Водитель автобуса' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'swap',
      name: { en: 'Swap', ru: 'Подмена' },
      priority: Priority.swap,
      targets: { count: 2, self: true },
      effects: [swap()],
    },
  ],
});
