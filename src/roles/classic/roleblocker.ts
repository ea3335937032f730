import { deriveRole } from '../../model/derive';
import { blocker } from '../common/blocker';

/** Stops every action of one other player for the night. */
export const roleblocker = deriveRole(blocker, { id: 'roleblocker' });
