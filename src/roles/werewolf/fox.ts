import { learn, provided, revoke, to } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { wolves } from '../factions';
import { wolfNearby } from './wolf-nearby';

/** Learns whether a player or a neighbour of his is a wolf. If none is, he loses that power. */
export const fox = defineRole({
  id: 'fox',
  name: { en: 'Fox', ru: 'Лис' },
  faction: 'town',
  category: 'investigative',
  abilities: [
    {
      id: 'sniff',
      name: { en: 'Sniff', ru: 'Чутьё' },
      priority: Priority.investigate,
      targets: { self: true },
      effects: [
        learn({
          if: wolfNearby,
          says: {
            some: {
              en: 'There is a wolf among {0} and the two neighbours.',
              ru: 'Вы чуете волка: это {0} или кто-то из соседей.',
            },
            none: { en: 'Neither {0} nor either neighbour is a wolf.', ru: '{0} и оба соседа — не волки.' },
          },
        }),
        provided({ not: wolfNearby }, [to('actor', [revoke({ abilities: ['sniff'] })])]),
      ],
    },
  ],
  brings: { factions: [wolves] },
});
