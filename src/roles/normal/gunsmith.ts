import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';
import { mafia } from '../factions';
import { namesOf } from '../common/names';
import { doctor } from './doctor';
import { traitor } from './traitor';

/** Learns whether a player carries a gun: the mafia do, but for their doctors and traitors, and so do roles tagged `gun`. */
export const gunsmith = defineRole({
  id: 'gunsmith',
  name: { en: 'Gunsmith', ru: 'Оружейник' },
  faction: 'town',
  category: 'investigative',
  tags: ['gun'],
  names: { ...namesOf(doctor, traitor), tags: [{ id: 'gun', name: { en: 'armed', ru: 'оружие' } }] },
  abilities: [
    {
      ...checking,
      effects: [
        learn({
          if: { or: [{ tag: 'gun' }, { faction: 'mafia', not: { like: ['doctor', 'traitor'] } }] },
          says: {
            some: { en: '{0} has a gun.', ru: 'Проверка показала: {0} носит оружие.' },
            none: { en: '{0} has no gun.', ru: 'Проверка показала: {0} не носит оружия.' },
          },
        }),
      ],
    },
  ],
  brings: { factions: [mafia] },
});
