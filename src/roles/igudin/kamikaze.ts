import { attack } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { commissar } from '../common/commissar';
import { yakuzaClan } from '../factions';
import { shootingCommissar } from './shooting-commissar';

/** If he finds a commissar, both die, past any guard or heal. A miss costs nothing. */
export const kamikaze = defineRole({
  id: 'kamikaze',
  name: { en: 'Kamikaze', ru: 'Камикадзе' },
  faction: 'yakuza',
  category: 'killing',
  abilities: [
    {
      id: 'strike',
      name: { en: 'Strike', ru: 'Удар' },
      priority: Priority.attack,
      targets: { self: false },
      pierces: true,
      effects: [attack({ only: ['commissar', 'shooting-commissar'], suicidal: true })],
    },
  ],
  brings: { factions: [yakuzaClan], roles: [commissar, shootingCommissar] },
});
