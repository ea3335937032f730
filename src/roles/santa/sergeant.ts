import { defineRole } from '../../model/define';
import { commissar } from './commissar';

/** A citizen until the commissar has left; then he is the commissar. */
export const sergeant = defineRole({
  id: 'sergeant',
  name: { en: 'Sergeant', ru: 'Сержант' },
  faction: 'town',
  category: 'support',
  heirTo: 'commissar',
  brings: { roles: [commissar] },
});
