import { goal } from '../../effects';
import { defineRole } from '../../model/define';
import { neutrals } from '../factions';

/** Wins if the town player whom he was given is jailed. */
export const executioner = defineRole({
  id: 'executioner',
  name: { en: 'Executioner', ru: 'Палач' },
  faction: 'neutral',
  category: 'independent',
  traits: [goal({ of: 'quarry-jailed' })],
  brings: { factions: [neutrals] },
});
