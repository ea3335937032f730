import { defineRole } from '../../model/define';

/** Knows the commissar, hears his results, and takes over when he has left. */
export const sergeant = defineRole({
  id: 'sergeant',
  name: { en: 'Sergeant', ru: 'Сержант' },
  faction: 'town',
  category: 'support',
  circle: 'police',
  heirTo: 'commissar',
});
