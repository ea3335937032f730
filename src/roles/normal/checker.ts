import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';

/** Learns only whether his own action went through. */
export const checker = defineRole({
  id: 'checker',
  name: { en: 'Checker', ru: 'Контролёр' },
  faction: 'town',
  category: 'investigative',
  abilities: [
    {
      ...checking,
      effects: [
        learn({ says: { some: { en: 'Your action on {0} went through.', ru: 'Ваш ход удался (цель — {0}).' } } }),
      ],
    },
  ],
});
