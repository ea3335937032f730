import { protect, when } from '../../effects';
import { defineRole } from '../../model/define';

/** Survives an attack half of the time, by lot. */
export const lucky = defineRole({
  id: 'lucky',
  name: { en: 'Lucky', ru: 'Счастливчик' },
  faction: 'town',
  category: 'protective',
  traits: [when('attacked', { if: { chance: 0.5 } }, [protect()])],
});
