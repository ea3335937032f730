import { protect } from '../../effects';
import { defineRole } from '../../model/define';
import { healing } from '../common/abilities';

/** Saves one player a night. A player whom he really saved has no vote next day. */
export const comaDoctor = defineRole({
  id: 'coma-doctor',
  name: { en: 'Doctor', ru: 'Доктор' },
  faction: 'town',
  category: 'protective',
  abilities: [{ ...healing, effects: [protect({ coma: 'day' })] }],
});
