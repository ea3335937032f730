import { silence } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { mafia } from '../factions';
import { teamShot } from './team-shot';

/** Leads the team's shot, and takes one player's vote for the next day. */
export const santa = defineRole({
  id: 'santa',
  name: { en: 'Santa', ru: 'Санта' },
  faction: 'mafia',
  category: 'killing',
  abilities: [
    {
      id: 'freeze',
      name: { en: 'Freeze', ru: 'Заморозка' },
      priority: Priority.mark,
      targets: { self: true },
      effects: [silence()],
    },
    { ...teamShot, team: 'leader' },
  ],
  brings: { factions: [mafia] },
});
