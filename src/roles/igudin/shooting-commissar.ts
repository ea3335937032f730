import { attack, investigate } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Checks a player, and attacks him if he does not appear to be town. */
export const shootingCommissar = defineRole({
  id: 'shooting-commissar',
  name: { en: 'Shooting commissar', ru: 'Стреляющий комиссар' },
  faction: 'town',
  abilities: [
    {
      id: 'check',
      name: { en: 'Check', ru: 'Проверка' },
      priority: Priority.investigate,
      targets: { self: false },
      effects: [investigate(), attack({ spares: 'town' })],
    },
  ],
});
