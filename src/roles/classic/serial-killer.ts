import { deriveRole } from '../../model/derive';
import { maniac } from '../common/maniac';

/** Attacks one other player a night, and plays for himself. */
export const serialKiller = deriveRole(maniac, {
  id: 'serial-killer',
  name: { en: 'Serial killer', ru: 'Серийный убийца' },
});
