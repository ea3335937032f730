import { defineRole } from '../../model/define';
import { blocking } from '../common/abilities';

/** Distracts one player for the night. Has no effect on her own side. */
export const courtesan = defineRole({
  id: 'courtesan',
  name: { en: 'Courtesan', ru: 'Путана' },
  faction: 'town',
  category: 'support',
  abilities: [{ ...blocking, targets: { self: true }, affects: 'other-factions' }],
});
