import { goal } from '../../effects';
import { defineRole } from '../../model/define';

/** Wins if he is jailed. */
export const jester = defineRole({
  id: 'jester',
  name: { en: 'Jester', ru: 'Шут' },
  faction: 'neutral',
  category: 'independent',
  traits: [goal({ of: 'jailed' })],
});
