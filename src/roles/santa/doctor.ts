import { defineRole } from '../../model/define';
import { healing } from '../common/abilities';

/** Saves one player a night, of any faction, from any number of attacks. */
export const doctor = defineRole({
  id: 'doctor',
  name: { en: 'Doctor', ru: 'Доктор' },
  faction: 'town',
  category: 'protective',
  abilities: [healing],
});
