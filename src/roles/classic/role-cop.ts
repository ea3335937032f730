import { investigate } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';

/** Learns a player's true role. */
export const roleCop = defineRole({
  id: 'role-cop',
  name: { en: 'Role cop', ru: 'Следователь' },
  faction: 'town',
  category: 'investigative',
  abilities: [{ ...checking, effects: [investigate({ shows: 'true-role' })] }],
});
