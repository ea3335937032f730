import { learn } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Shows a player which side he is on. */
export const friendlyNeighbour = defineRole({
  id: 'friendly-neighbour',
  name: { en: 'Friendly neighbour', ru: 'Добрый сосед' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'greet',
      name: { en: 'Greet', ru: 'Знакомство' },
      priority: Priority.investigate,
      targets: {},
      effects: [
        learn({
          what: 'factions',
          of: 'actor',
          tell: 'target',
          says: {
            some: {
              en: '{0} has called on you, and is on this side: {1}.',
              ru: 'К вам заходит {0}. Теперь вы знаете, что {0} и {1} заодно.',
            },
          },
        }),
      ],
    },
  ],
});
