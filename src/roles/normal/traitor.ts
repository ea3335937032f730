import { eliminate, when } from '../../effects';
import { defineRole } from '../../model/define';
import { mafia } from '../factions';

/** Knows the mafia, who do not know him. He has no shot, and leaves with the last of them. */
export const traitor = defineRole({
  id: 'traitor',
  name: { en: 'Traitor', ru: 'Предатель' },
  faction: 'mafia',
  category: 'deceptive',
  knownToAllies: false,
  traits: [
    when('other-left', { if: { not: { who: 'everybody', ally: true, not: { like: 'traitor' } } } }, [eliminate()]),
  ],
  brings: { factions: [mafia] },
});
