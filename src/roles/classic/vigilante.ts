import { attack } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** The town's own gun. */
export const vigilante = defineRole({
  id: 'vigilante',
  name: { en: 'Vigilante', ru: 'Мститель' },
  faction: 'town',
  abilities: [
    {
      id: 'kill',
      name: { en: 'Kill', ru: 'Убийство' },
      priority: Priority.attack,
      targets: { self: false },
      effects: [attack()],
    },
  ],
});
