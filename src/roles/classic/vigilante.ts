import { defineRole } from '../../model/define';
import { killing } from '../common/abilities';

/** The town's own gun. */
export const vigilante = defineRole({
  id: 'vigilante',
  name: { en: 'Vigilante', ru: 'Мститель' },
  faction: 'town',
  category: 'killing',
  abilities: [killing],
});
