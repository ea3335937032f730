import { deriveRole } from '../../model/derive';
import { doctor } from '../common/doctor';

/** Saves one player a night, at no cost to him. */
export const reanimator = deriveRole(doctor, { id: 'reanimator', name: { en: 'Reanimator', ru: 'Реаниматор' } });
