import { defineRole } from '../../model/define';
import { teamShot } from '../common/team-shot';

/** A shot that he carries passes guards, heals and armour. */
export const strongman = defineRole({
  id: 'strongman',
  name: { en: 'Strongman', ru: 'Громила' },
  faction: 'mafia',
  category: 'killing',
  abilities: [{ ...teamShot, pierces: true }],
});
