import { block } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Stops every action of one other player for the night. */
export const blocker = defineRole({
  id: 'blocker',
  name: { en: 'Roleblocker', ru: 'Блокировщик' },
  faction: 'town',
  abilities: [
    {
      id: 'block',
      name: { en: 'Block', ru: 'Блокировка' },
      priority: Priority.block,
      targets: { self: false },
      effects: [block()],
    },
  ],
});
