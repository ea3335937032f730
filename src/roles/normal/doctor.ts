import { protect } from '../../effects';
import { defineRole } from '../../model/define';
import { healing } from '../common/abilities';

/** Stops one attack on another player. */
export const doctor = defineRole({
  id: 'doctor',
  name: { en: 'Doctor', ru: 'Доктор' },
  faction: 'town',
  category: 'protective',
  abilities: [{ ...healing, targets: {}, effects: [protect({ times: 1 })] }],
});
