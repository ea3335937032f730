import { poison } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { teamShot } from '../common/team-shot';
import { mafia } from '../factions';

/** Kills a night later. */
export const poisoner = defineRole({
  id: 'poisoner',
  name: { en: 'Poisoner', ru: 'Отравитель' },
  faction: 'mafia',
  category: 'killing',
  abilities: [
    {
      id: 'poison',
      name: { en: 'Poison', ru: 'Отравление' },
      priority: Priority.attack,
      targets: { self: false },
      effects: [poison()],
    },
    teamShot,
  ],
  brings: { factions: [mafia] },
});
