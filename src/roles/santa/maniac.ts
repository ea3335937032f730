import { defineRole } from '../../model/define';
import { killing } from '../common/abilities';

/** Attacks anybody at all, and plays for himself. */
export const maniac = defineRole({
  id: 'maniac',
  name: { en: 'Maniac', ru: 'Маньяк' },
  faction: 'maniac',
  category: 'killing',
  abilities: [{ ...killing, targets: { self: true } }],
});
