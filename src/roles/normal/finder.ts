import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';
import { namesOf } from '../common/names';
import { doctor } from './doctor';

/** Learns whether a player has one named role. Derive him to seek another. */
export const finder = defineRole({
  id: 'finder',
  name: { en: 'Doctor finder', ru: 'Искатель доктора' },
  faction: 'town',
  category: 'investigative',
  names: namesOf(doctor),
  abilities: [
    {
      ...checking,
      effects: [
        learn({
          if: { like: 'doctor' },
          says: {
            some: { en: '{0} is a doctor.', ru: 'Проверка показала: {0} — доктор.' },
            none: { en: '{0} is not a doctor.', ru: 'Проверка показала: {0} — не доктор.' },
          },
        }),
      ],
    },
  ],
});
