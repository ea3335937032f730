import { appear } from '../../effects';
import { defineRole } from '../../model/define';
import { citizen } from '../common/citizen';
import { teamShot } from '../common/team-shot';
import { mafia } from '../factions';

/** Leads the team's shot, and appears as town. */
export const godfather = defineRole({
  id: 'godfather',
  name: { en: 'Godfather', ru: 'Крёстный отец' },
  faction: 'mafia',
  category: 'deceptive',
  abilities: [{ ...teamShot, team: 'leader' }],
  traits: [appear({ as: 'citizen' })],
  brings: { factions: [mafia], roles: [citizen] },
});
