import { guard } from '../../effects';
import { defineRole } from '../../model/define';
import { guarding } from '../common/abilities';

/** Takes every attack by another faction on the player whom he guards. */
export const samurai = defineRole({
  id: 'samurai',
  name: { en: 'Samurai', ru: 'Самурай' },
  faction: 'town',
  category: 'protective',
  abilities: [{ ...guarding, effects: [guard({ enemiesOnly: true })] }],
});
