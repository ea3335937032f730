import { hide } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Stops every other action on a player, but an attack that pierces. */
export const rolestopper = defineRole({
  id: 'rolestopper',
  name: { en: 'Rolestopper', ru: 'Вышибала' },
  faction: 'town',
  category: 'protective',
  abilities: [
    {
      id: 'stop',
      name: { en: 'Rolestop', ru: 'Заслон' },
      priority: Priority.block,
      targets: {},
      effects: [hide({ except: 'piercing', visited: true })],
    },
  ],
});
