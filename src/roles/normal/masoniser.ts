import { eliminate, join, provided, to } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { masons } from '../groups';

/** A mason who brings a player of his own side into the lodge, and dies if he picks any other. */
export const masoniser = defineRole({
  id: 'masoniser',
  name: { en: 'Masoniser', ru: 'Магистр' },
  faction: 'town',
  category: 'support',
  circle: 'mason',
  abilities: [
    {
      id: 'invite',
      name: { en: 'Initiate', ru: 'Посвящение' },
      priority: Priority.mark,
      targets: {},
      effects: [provided({ ally: true }, [join({ group: 'mason' })], [to('actor', [eliminate()])])],
    },
  ],
  brings: { groups: [masons] },
});
