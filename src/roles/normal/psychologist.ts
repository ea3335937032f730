import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';
import { hasTriedToKill, notesKillers } from './killers';

/** Learns whether a player could kill, and has not tried yet. */
export const psychologist = defineRole({
  id: 'psychologist',
  name: { en: 'Psychologist', ru: 'Психолог' },
  faction: 'town',
  category: 'investigative',
  abilities: [
    {
      ...checking,
      effects: [
        learn({
          if: { can: 'kill', not: hasTriedToKill },
          says: {
            some: {
              en: '{0} could kill, and has not tried.',
              ru: 'Проверка показала: {0} может убить, но пока бездействует.',
            },
            none: {
              en: '{0} cannot kill, or has tried already.',
              ru: 'Проверка показала: {0} либо не может убить, либо уже имеет на счету покушение.',
            },
          },
        }),
      ],
    },
  ],
  traits: [notesKillers],
});
