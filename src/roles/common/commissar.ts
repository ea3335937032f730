import { investigate } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Checks one other player a night. */
export const commissar = defineRole({
  id: 'commissar',
  name: { en: 'Commissar', ru: 'Комиссар' },
  faction: 'town',
  abilities: [
    {
      id: 'check',
      name: { en: 'Check', ru: 'Проверка' },
      priority: Priority.investigate,
      targets: { self: false },
      effects: [investigate()],
    },
  ],
});
