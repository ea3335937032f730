import { defineRole } from '../../model/define';
import { police } from '../groups';
import { commissar } from './commissar';

/** Knows the commissar, hears his results, and takes over when he has left. */
export const sergeant = defineRole({
  id: 'sergeant',
  name: { en: 'Sergeant', ru: 'Сержант' },
  faction: 'town',
  category: 'support',
  circle: 'police',
  heirTo: 'commissar',
  brings: { groups: [police], roles: [commissar] },
});
