import { observe } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** If attacks kill the player whom he watches, he learns whose they were. */
export const witness = defineRole({
  id: 'witness',
  name: { en: 'Witness', ru: 'Свидетель' },
  faction: 'town',
  abilities: [
    {
      id: 'watch',
      name: { en: 'Watch', ru: 'Наблюдение' },
      priority: Priority.investigate,
      targets: { self: false },
      effects: [observe({ what: 'killers' })],
    },
  ],
});
