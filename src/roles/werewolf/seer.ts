import { deriveRole } from '../../model/derive';
import { commissar } from '../common/commissar';

/** Learns a player's role. */
export const seer = deriveRole(commissar, { id: 'seer', name: { en: 'Seer', ru: 'Провидица' } });
