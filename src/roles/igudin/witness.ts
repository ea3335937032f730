import { observe } from '../../effects';
import { defineRole } from '../../model/define';
import { watching } from '../common/abilities';

/** If attacks kill the player whom he watches, he learns whose they were. */
export const witness = defineRole({
  id: 'witness',
  name: { en: 'Witness', ru: 'Свидетель' },
  faction: 'town',
  category: 'investigative',
  abilities: [{ ...watching, effects: [observe({ what: 'killers' })] }],
});
