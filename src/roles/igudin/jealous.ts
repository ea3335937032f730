import { ambush } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { teamShot } from '../common/team-shot';
import { mafia } from '../factions';
import { escort } from './escort';

/** If he finds escorts with a player, he attacks that player and each of them. */
export const jealous = defineRole({
  id: 'jealous',
  name: { en: 'Jealous man', ru: 'Ревнивец' },
  faction: 'mafia',
  category: 'killing',
  abilities: [
    {
      id: 'search',
      name: { en: 'Search', ru: 'Поиск' },
      priority: Priority.attack,
      targets: { self: false },
      effects: [ambush({ only: ['escort'], withHost: true })],
    },
    teamShot,
  ],
  brings: { factions: [mafia], roles: [escort] },
});
