import { recruit } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { cult } from '../factions';

/** Recruits a town player who survives the night. */
export const cultLeader = defineRole({
  id: 'cult-leader',
  name: { en: 'Cult leader', ru: 'Глава культа' },
  faction: 'cult',
  category: 'support',
  abilities: [
    {
      id: 'recruit',
      name: { en: 'Recruit', ru: 'Вербовка' },
      priority: Priority.mark,
      targets: { self: false, allies: false },
      effects: [recruit()],
    },
  ],
  brings: { factions: [cult] },
});
