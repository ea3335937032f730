import { appear } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { mafioso } from '../common/mafioso';
import { teamShot } from '../common/team-shot';
import { mafia } from '../factions';

/** Makes a player appear as mafia for the night. */
export const framer = defineRole({
  id: 'framer',
  name: { en: 'Framer', ru: 'Клеветник' },
  faction: 'mafia',
  category: 'deceptive',
  abilities: [
    {
      id: 'frame',
      name: { en: 'Frame', ru: 'Клевета' },
      priority: Priority.mark,
      targets: { self: false },
      effects: [appear({ as: 'mafioso' })],
    },
    teamShot,
  ],
  brings: { factions: [mafia], roles: [mafioso] },
});
