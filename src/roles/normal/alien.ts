import { block, hide } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Stops the actions of a player, and those on him. */
export const alien = defineRole({
  id: 'alien',
  name: { en: 'Alien', ru: 'Пришелец' },
  faction: 'town',
  category: 'protective',
  abilities: [
    {
      id: 'abduct',
      name: { en: 'Abduct', ru: 'Похищение' },
      priority: Priority.block,
      targets: {},
      effects: [block(), hide({ except: 'piercing', visited: true })],
    },
  ],
});
