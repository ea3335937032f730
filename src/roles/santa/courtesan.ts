import { block } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Distracts one player for the night. Has no effect on her own side. */
export const courtesan = defineRole({
  id: 'courtesan',
  name: { en: 'Courtesan', ru: 'Путана' },
  faction: 'town',
  abilities: [
    {
      id: 'block',
      name: { en: 'Block', ru: 'Блокировка' },
      priority: Priority.block,
      targets: { self: true },
      affects: 'other-factions',
      effects: [block()],
    },
  ],
});
