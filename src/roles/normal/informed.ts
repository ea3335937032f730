import { learn, when } from '../../effects';
import { defineRole } from '../../model/define';
import { mafia } from '../factions';

/** Starts with a fact: how many mafiosi there are. Derive him to know another. */
export const informed = defineRole({
  id: 'informed',
  name: { en: 'Informed', ru: 'Посвящённый' },
  faction: 'town',
  category: 'support',
  traits: [
    when('dealt', [
      learn({
        what: 'count',
        of: 'everybody',
        if: { faction: 'mafia' },
        says: { some: { en: 'The mafia number {1}.', ru: 'Число мафиози в игре — {1}.' } },
      }),
    ]),
  ],
  brings: { factions: [mafia] },
});
