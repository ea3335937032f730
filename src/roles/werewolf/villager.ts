import { deriveRole } from '../../model/derive';
import { citizen } from '../common/citizen';

/** Has a vote and nothing else. */
export const villager = deriveRole(citizen, { id: 'villager', name: { en: 'Villager', ru: 'Селянин' } });
