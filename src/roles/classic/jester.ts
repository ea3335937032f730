import { goal } from '../../effects';
import { defineRole } from '../../model/define';
import { neutrals } from '../factions';

/** Wins if he is jailed. */
export const jester = defineRole({
  id: 'jester',
  name: { en: 'Jester', ru: 'Шут' },
  faction: 'neutral',
  category: 'independent',
  traits: [goal({ of: 'jailed' })],
  brings: { factions: [neutrals] },
});
