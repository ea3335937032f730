import { love } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { lovers } from '../factions';
import { couple } from '../groups';

/** Binds two lovers on the first night. */
export const cupid = defineRole({
  id: 'cupid',
  name: { en: 'Cupid', ru: 'Купидон' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'bind',
      name: { en: 'Bind', ru: 'Стрела любви' },
      priority: Priority.mark,
      targets: { count: 2, self: true },
      rounds: { to: 1 },
      effects: [love({ faction: 'lovers', devoted: true, exclusive: true, outlasts: true, group: 'lovers' })],
    },
  ],
  brings: { factions: [lovers], groups: [couple] },
});
