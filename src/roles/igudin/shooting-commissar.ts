import { attack, investigate } from '../../effects';
import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';

/** Checks a player, and attacks him if he does not appear to be town. */
export const shootingCommissar = defineRole({
  id: 'shooting-commissar',
  name: { en: 'Shooting commissar', ru: 'Стреляющий комиссар' },
  faction: 'town',
  category: 'investigative',
  abilities: [{ ...checking, effects: [investigate(), attack({ spares: 'town' })] }],
});
