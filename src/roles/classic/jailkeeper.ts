import { block, protect } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Blocks and heals one player at once. */
export const jailkeeper = defineRole({
  id: 'jailkeeper',
  name: { en: 'Jailkeeper', ru: 'Тюремщик' },
  faction: 'town',
  category: 'protective',
  abilities: [
    {
      id: 'detain',
      name: { en: 'Detain', ru: 'Задержание' },
      priority: Priority.block,
      targets: { self: false },
      effects: [block(), protect()],
    },
  ],
});
