import { appear } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { citizen } from '../common/citizen';
import { mafia, neutrals } from '../factions';

/** Plays for the mafia without knowing them. His client checks as a citizen. */
export const lawyer = defineRole({
  id: 'lawyer',
  name: { en: 'Lawyer', ru: 'Адвокат' },
  faction: 'mafia',
  category: 'deceptive',
  knowsAllies: false,
  knownToAllies: false,
  countsAs: 'neutral',
  abilities: [
    {
      id: 'defend',
      name: { en: 'Defend', ru: 'Защита от проверки' },
      priority: Priority.mark,
      targets: { self: true },
      effects: [appear({ as: 'citizen' })],
    },
  ],
  brings: { factions: [mafia, neutrals], roles: [citizen] },
});
