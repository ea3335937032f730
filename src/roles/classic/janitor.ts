import { conceal } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { teamShot } from '../common/team-shot';
import { mafia } from '../factions';

/** If the player whom he picks dies that night, only he learns the role. */
export const janitor = defineRole({
  id: 'janitor',
  name: { en: 'Janitor', ru: 'Уборщик' },
  faction: 'mafia',
  category: 'deceptive',
  abilities: [
    {
      id: 'clean',
      name: { en: 'Clean', ru: 'Уборка' },
      priority: Priority.mark,
      targets: { self: false },
      effects: [conceal()],
    },
    teamShot,
  ],
  brings: { factions: [mafia] },
});
