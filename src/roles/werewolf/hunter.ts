import { attack, lastAct } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** However he leaves, takes a player with him. */
export const hunter = defineRole({
  id: 'hunter',
  name: { en: 'Hunter', ru: 'Охотник' },
  faction: 'town',
  abilities: [
    {
      id: 'kill',
      name: { en: 'Last shot', ru: 'Последний выстрел' },
      priority: Priority.attack,
      targets: { self: false },
      stage: 'last-shot',
      public: true,
      pierces: true,
      effects: [attack()],
    },
  ],
  traits: [lastAct({ stage: 'last-shot' })],
});
