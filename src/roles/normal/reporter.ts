import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';

/** Learns whether a player acted. */
export const reporter = defineRole({
  id: 'reporter',
  name: { en: 'Reporter', ru: 'Репортёр' },
  faction: 'town',
  category: 'investigative',
  abilities: [
    {
      ...checking,
      effects: [
        learn({
          if: { did: 'anything' },
          says: {
            some: { en: '{0} acted tonight.', ru: 'Этой ночью {0} делает ход.' },
            none: { en: '{0} did not act tonight.', ru: 'Этой ночью {0} не делает ходов.' },
          },
        }),
      ],
    },
  ],
});
