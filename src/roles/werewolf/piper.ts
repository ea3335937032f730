import { join, learn, win } from '../../effects';
import type { Condition } from '../../effects/language/terms';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { loners } from '../factions';
import { charmed } from '../groups';

const isAnyUncharmed: Condition = { who: 'everybody', not: { or: [{ group: 'charmed' }, { is: 'actor' }] } };

/** Charms two players a night, who learn of each other, and wins when all the others are charmed. */
export const piper = defineRole({
  id: 'piper',
  name: { en: 'Piper', ru: 'Дудочник' },
  faction: 'loner',
  category: 'independent',
  countsAs: 'town',
  abilities: [
    {
      id: 'charm',
      name: { en: 'Charm', ru: 'Чары' },
      priority: Priority.mark,
      targets: { count: 2, min: 1, unmarked: 'join' },
      // His menu will show whom he has charmed, so he is told.
      effects: [
        join({ group: 'charmed' }),
        learn({
          what: 'players',
          says: { some: { en: 'You have charmed {1}.', ru: 'Под вашими чарами теперь и {1}.' } },
        }),
      ],
    },
  ],
  traits: [win({ if: { status: 'alive', not: isAnyUncharmed }, ends: true })],
  brings: { factions: [loners], groups: [charmed] },
});
