import { protect } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Protects one player a night, never the same two nights running. */
export const guard = defineRole({
  id: 'guard',
  name: { en: 'Guard', ru: 'Защитник' },
  faction: 'town',
  category: 'protective',
  abilities: [
    {
      id: 'protect',
      name: { en: 'Protect', ru: 'Защита' },
      priority: Priority.protect,
      targets: { self: true, repeat: false },
      effects: [protect()],
    },
  ],
});
