import { join } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { neighbours } from '../groups';

/** Brings a player a night into a neighbourhood of his own. */
export const neighbouriser = defineRole({
  id: 'neighbouriser',
  name: { en: 'Neighbouriser', ru: 'Управдом' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'invite',
      name: { en: 'Invite', ru: 'Приглашение' },
      priority: Priority.mark,
      targets: {},
      effects: [join({ group: 'neighbours', own: true })],
    },
  ],
  traits: [join({ group: 'neighbours', own: true })],
  brings: { groups: [neighbours] },
});
