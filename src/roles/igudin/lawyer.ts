import { investigate } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { teamShot } from '../common/team-shot';

/** The mafia's commissar. */
export const lawyer = defineRole({
  id: 'lawyer',
  name: { en: 'Lawyer', ru: 'Адвокат' },
  faction: 'mafia',
  abilities: [
    {
      id: 'check',
      name: { en: 'Check', ru: 'Проверка' },
      priority: Priority.investigate,
      targets: { self: false },
      effects: [investigate()],
    },
    teamShot,
  ],
});
