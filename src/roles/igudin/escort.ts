import { deriveRole } from '../../model/derive';
import { blocker } from '../common/blocker';

/** Blocks one player of any faction. */
export const escort = deriveRole(blocker, { id: 'escort', name: { en: 'Escort', ru: 'Любовница' } });
