import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';
import { teamShot } from '../common/team-shot';
import { mafia } from '../factions';

/** The mafia's commissar. */
export const lawyer = defineRole({
  id: 'lawyer',
  name: { en: 'Lawyer', ru: 'Адвокат' },
  faction: 'mafia',
  category: 'investigative',
  abilities: [checking, teamShot],
  brings: { factions: [mafia] },
});
