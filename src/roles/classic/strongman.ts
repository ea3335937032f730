import { defineRole } from '../../model/define';
import { teamShot } from '../common/team-shot';
import { mafia } from '../factions';

/** A shot that he carries passes guards, heals and armour. */
export const strongman = defineRole({
  id: 'strongman',
  name: { en: 'Strongman', ru: 'Громила' },
  faction: 'mafia',
  category: 'killing',
  abilities: [{ ...teamShot, pierces: true }],
  brings: { factions: [mafia] },
});
