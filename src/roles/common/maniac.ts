import { defineRole } from '../../model/define';
import { maniacs } from '../factions';
import { killing } from './abilities';

/** Attacks one other player a night, and plays for himself. */
export const maniac = defineRole({
  id: 'maniac',
  name: { en: 'Maniac', ru: 'Маньяк' },
  faction: 'maniac',
  category: 'killing',
  abilities: [killing],
  brings: { factions: [maniacs] },
});
