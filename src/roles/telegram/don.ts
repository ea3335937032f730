import { defineRole } from '../../model/define';
import { teamShot } from '../common/team-shot';
import { mafia } from '../factions';

/** Leads the team's shot. */
export const don = defineRole({
  id: 'don',
  name: { en: 'Don', ru: 'Дон' },
  faction: 'mafia',
  category: 'killing',
  abilities: [{ ...teamShot, team: 'leader' }],
  brings: { factions: [mafia] },
});
