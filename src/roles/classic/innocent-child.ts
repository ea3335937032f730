import { unmask } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Once a game, by day, has the host confirm his role to all. */
export const innocentChild = defineRole({
  id: 'innocent-child',
  name: { en: 'Innocent child', ru: 'Невинное дитя' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'reveal',
      name: { en: 'Reveal', ru: 'Раскрытие' },
      priority: Priority.investigate,
      targets: 'self',
      stage: 'day',
      uses: 1,
      instant: true,
      optional: true,
      effects: [unmask()],
    },
  ],
});
