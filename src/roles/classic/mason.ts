import { defineRole } from '../../model/define';
import { masons } from '../groups';

/** Knows the other masons. */
export const mason = defineRole({
  id: 'mason',
  name: { en: 'Mason', ru: 'Масон' },
  faction: 'town',
  category: 'support',
  circle: 'mason',
  brings: { groups: [masons] },
});
