import { protect } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Saves one player a night, of any faction, from any number of attacks. */
export const doctor = defineRole({
  id: 'doctor',
  name: { en: 'Doctor', ru: 'Доктор' },
  faction: 'town',
  abilities: [
    {
      id: 'heal',
      name: { en: 'Heal', ru: 'Лечение' },
      priority: Priority.protect,
      targets: { self: true },
      effects: [protect()],
    },
  ],
});
