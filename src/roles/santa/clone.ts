import { defineRole } from '../../model/define';
import { mafia } from '../factions';
import { santa } from './santa';
import { teamShot } from './team-shot';

/** A baddie until Santa has left; then he is Santa. */
export const clone = defineRole({
  id: 'clone',
  name: { en: 'Clone', ru: 'Клон' },
  faction: 'mafia',
  category: 'support',
  abilities: [teamShot],
  heirTo: 'santa',
  brings: { factions: [mafia], roles: [santa] },
});
