import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';
import { mafia } from '../factions';
import { namesOf } from '../common/names';
import { citizen } from './citizen';

/** Learns whether a player is a plain mafioso. */
export const goonCop = defineRole({
  id: 'goon-cop',
  name: { en: 'Goon cop', ru: 'Оперативник' },
  faction: 'town',
  category: 'investigative',
  tags: ['gun'],
  names: namesOf(citizen),
  abilities: [
    {
      ...checking,
      effects: [
        learn({
          if: { like: 'citizen', faction: 'mafia' },
          says: {
            some: { en: '{0} is a goon.', ru: 'Проверка показала: {0} — рядовой мафиози.' },
            none: { en: '{0} is not a goon.', ru: 'Проверка показала: {0} — не рядовой мафиози.' },
          },
        }),
      ],
    },
  ],
  brings: { factions: [mafia] },
});
