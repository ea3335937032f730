import { hide } from '../../effects';
import { defineRole } from '../../model/define';

/** Every action on him fails, but a kill. */
export const ascetic = defineRole({
  id: 'ascetic',
  name: { en: 'Ascetic', ru: 'Аскет' },
  faction: 'town',
  category: 'support',
  traits: [hide({ except: 'kill', visited: true })],
});
