import { protect } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Saves one player a night. A player whom he really saved has no vote next day. */
export const comaDoctor = defineRole({
  id: 'coma-doctor',
  name: { en: 'Doctor', ru: 'Доктор' },
  faction: 'town',
  abilities: [
    {
      id: 'heal',
      name: { en: 'Heal', ru: 'Лечение' },
      priority: Priority.protect,
      targets: { self: true },
      effects: [protect({ coma: 'day' })],
    },
  ],
});
