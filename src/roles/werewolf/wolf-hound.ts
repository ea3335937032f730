import { become } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { werewolf } from './werewolf';

/** On the first night, may choose to be a werewolf. */
export const wolfHound = defineRole({
  id: 'wolf-hound',
  name: { en: 'Wolf-hound', ru: 'Волкопёс' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'turn',
      name: { en: 'Join the pack', ru: 'Уход в стаю' },
      priority: Priority.mark,
      targets: 'self',
      rounds: { to: 1 },
      effects: [become('werewolf')],
    },
  ],
  brings: { roles: [werewolf] },
});
