import { eliminate, protect, to, when } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Hides behind a player: attacks on himself fail, and he dies if that player is killed by one. */
export const hider = defineRole({
  id: 'hider',
  name: { en: 'Hider', ru: 'Беглец' },
  faction: 'town',
  category: 'protective',
  abilities: [
    {
      id: 'hide',
      name: { en: 'Hide', ru: 'Укрытие' },
      priority: Priority.protect,
      targets: {},
      effects: [
        to('actor', [protect()]),
        when('left', { if: { was: 'killed' }, purpose: 'help' }, [to('actor', [eliminate()])]),
      ],
    },
  ],
});
