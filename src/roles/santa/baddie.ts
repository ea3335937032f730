import { defineRole } from '../../model/define';
import { mafia } from '../factions';
import { teamShot } from './team-shot';

/** Names a victim for the team's shot. */
export const baddie = defineRole({
  id: 'baddie',
  name: { en: 'Baddie', ru: 'Плохиш' },
  faction: 'mafia',
  category: 'plain',
  abilities: [teamShot],
  brings: { factions: [mafia] },
});
