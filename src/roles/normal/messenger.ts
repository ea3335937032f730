import { notify } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Sends a player an unsigned text. */
export const messenger = defineRole({
  id: 'messenger',
  name: { en: 'Messenger', ru: 'Посыльный' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'send',
      name: { en: 'Send', ru: 'Записка' },
      priority: Priority.investigate,
      targets: {},
      argument: { kind: 'text', default: '' },
      effects: [notify()],
    },
  ],
});
