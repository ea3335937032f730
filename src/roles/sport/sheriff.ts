import { deriveRole } from '../../model/derive';
import { commissar } from '../common/commissar';

/** From the second night, asks a player's colour. */
export const sheriff = deriveRole(commissar, {
  id: 'sheriff',
  name: { en: 'Sheriff', ru: 'Шериф' },
  abilities: { check: { rounds: { from: 2 } } },
});
