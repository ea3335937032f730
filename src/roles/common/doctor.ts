import { defineRole } from '../../model/define';
import { healing } from './abilities';

/** Saves one player a night, himself included, from any number of attacks. */
export const doctor = defineRole({
  id: 'doctor',
  name: { en: 'Doctor', ru: 'Доктор' },
  faction: 'town',
  category: 'protective',
  abilities: [healing],
});
