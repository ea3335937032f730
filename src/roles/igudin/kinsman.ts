import { bond } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** When he is jailed or killed, the kin whom he last chose shares that fate. */
export const kinsman = defineRole({
  id: 'kinsman',
  name: { en: 'Kinsman', ru: 'Кум' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'bond',
      name: { en: 'Bond', ru: 'Кумовство' },
      priority: Priority.mark,
      targets: { self: false },
      effects: [bond()],
    },
  ],
});
