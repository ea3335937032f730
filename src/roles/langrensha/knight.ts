import { eliminate, endDay, provided, to } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { wolves } from '../factions';

/** Once, by day, challenges a player: a wolf dies and the day ends, or else the knight dies. */
export const knight = defineRole({
  id: 'knight',
  name: { en: 'Knight', ru: 'Рыцарь' },
  faction: 'town',
  category: 'killing',
  abilities: [
    {
      id: 'duel',
      name: { en: 'Duel', ru: 'Дуэль' },
      priority: Priority.attack,
      targets: {},
      stage: 'day',
      uses: 1,
      instant: true,
      public: true,
      optional: true,
      effects: [provided({ faction: 'wolves' }, [eliminate({ kind: 'duel' }), endDay()], [to('actor', [eliminate()])])],
    },
  ],
  brings: { factions: [wolves] },
});
