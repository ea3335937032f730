import { investigate } from '../../effects';
import { deriveRole } from '../../model/derive';
import { Priority } from '../../model/priority';
import { mafioso } from './mafioso';

/** Shoots with the mafia, and asks whether a player is the sheriff. */
export const don = deriveRole(mafioso, {
  id: 'don',
  name: { en: 'Don', ru: 'Дон' },
  gains: [
    {
      id: 'check',
      name: { en: 'Check', ru: 'Проверка' },
      priority: Priority.investigate,
      targets: { self: false },
      rounds: { from: 2 },
      effects: [investigate({ seeks: 'sheriff' })],
    },
  ],
});
