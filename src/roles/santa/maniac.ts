import { defineRole } from '../../model/define';
import { killing } from '../common/abilities';
import { maniacs } from '../factions';

/** Attacks anybody at all, and plays for himself. */
export const maniac = defineRole({
  id: 'maniac',
  name: { en: 'Maniac', ru: 'Маньяк' },
  faction: 'maniac',
  category: 'killing',
  abilities: [{ ...killing, targets: { self: true } }],
  brings: { factions: [maniacs] },
});
