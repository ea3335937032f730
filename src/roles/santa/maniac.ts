import { attack } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Attacks anybody at all, and plays for himself. */
export const maniac = defineRole({
  id: 'maniac',
  name: { en: 'Maniac', ru: 'Маньяк' },
  faction: 'maniac',
  abilities: [
    {
      id: 'kill',
      name: { en: 'Kill', ru: 'Убийство' },
      priority: Priority.attack,
      targets: { self: true },
      effects: [attack()],
    },
  ],
});
