import { protect } from '../../effects';
import { defineRole } from '../../model/define';

/** Survives attacks. */
export const bulletproof = defineRole({
  id: 'bulletproof',
  name: { en: 'Bulletproof', ru: 'Бронированный' },
  faction: 'town',
  category: 'protective',
  traits: [protect()],
});
