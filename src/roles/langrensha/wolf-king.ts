import { defineRole } from '../../model/define';
import { lastShot } from '../common/abilities';
import { exploding, hunting, losesShot } from './abilities';

/** A wolf with the hunter's shot. */
export const wolfKing = defineRole({
  id: 'wolf-king',
  name: { en: 'Wolf king', ru: 'Король волков' },
  faction: 'wolves',
  category: 'killing',
  abilities: [hunting, exploding, lastShot],
  traits: [losesShot],
});
