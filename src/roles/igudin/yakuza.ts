import { defineRole } from '../../model/define';
import { teamShot } from '../common/team-shot';
import { yakuzaClan } from '../factions';

/** Names a victim for the rival clan's shot. */
export const yakuza = defineRole({
  id: 'yakuza',
  name: { en: 'Yakuza', ru: 'Якудза' },
  faction: 'yakuza',
  category: 'plain',
  abilities: [teamShot],
  brings: { factions: [yakuzaClan] },
});
