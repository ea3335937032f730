import { goal } from '../../effects';
import { defineRole } from '../../model/define';
import { neutrals } from '../factions';

/** Wins if he is alive at the end. */
export const survivor = defineRole({
  id: 'survivor',
  name: { en: 'Survivor', ru: 'Выживший' },
  faction: 'neutral',
  category: 'independent',
  traits: [goal({ of: 'alive' })],
  brings: { factions: [neutrals] },
});
