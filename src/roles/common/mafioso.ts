import { defineRole } from '../../model/define';
import { mafia } from '../factions';
import { teamShot } from './team-shot';

/** Names a victim for the team's shot. */
export const mafioso = defineRole({
  id: 'mafioso',
  name: { en: 'Mafioso', ru: 'Мафиози' },
  faction: 'mafia',
  category: 'plain',
  abilities: [teamShot],
  brings: { factions: [mafia] },
});
