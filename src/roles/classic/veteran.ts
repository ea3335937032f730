import { ambush } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Three times a game, attacks all of that night's visitors. */
export const veteran = defineRole({
  id: 'veteran',
  name: { en: 'Veteran', ru: 'Ветеран' },
  faction: 'town',
  category: 'killing',
  abilities: [
    {
      id: 'alert',
      name: { en: 'Alert', ru: 'Боевая готовность' },
      priority: Priority.attack,
      targets: 'self',
      uses: 3,
      effects: [ambush()],
    },
  ],
});
