import { attack } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Once a game, shoots a player in the open and at once. */
export const dayVigilante = defineRole({
  id: 'day-vigilante',
  name: { en: 'Day vigilante', ru: 'Дневной стрелок' },
  faction: 'town',
  category: 'killing',
  abilities: [
    {
      id: 'gun-down',
      name: { en: 'Gun down', ru: 'Дневной выстрел' },
      priority: Priority.attack,
      targets: { self: false },
      stage: 'day',
      uses: 1,
      instant: true,
      public: true,
      optional: true,
      effects: [attack()],
    },
  ],
});
