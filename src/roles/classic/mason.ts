import { defineRole } from '../../model/define';

/** Knows the other masons. */
export const mason = defineRole({
  id: 'mason',
  name: { en: 'Mason', ru: 'Масон' },
  faction: 'town',
  category: 'support',
  circle: 'mason',
});
