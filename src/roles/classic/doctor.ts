import { deriveRole } from '../../model/derive';
import { doctor as commonDoctor } from '../common/doctor';

/** Saves one other player a night. */
export const doctor = deriveRole(commonDoctor, { abilities: { heal: { targets: { self: false } } } });
