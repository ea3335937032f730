import { deriveRole } from '../../model/derive';
import { commissar } from '../common/commissar';

/** Learns a player's apparent faction. */
export const cop = deriveRole(commissar, { id: 'cop', name: { en: 'Cop', ru: 'Полицейский' } });
