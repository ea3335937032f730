import { investigate } from '../../effects';
import { deriveRole } from '../../model/derive';
import { checking } from '../common/abilities';
import { mafioso } from './mafioso';

/** Shoots with the mafia, and asks whether a player is the sheriff. */
export const don = deriveRole(mafioso, {
  id: 'don',
  name: { en: 'Don', ru: 'Дон' },
  category: 'investigative',
  gains: [{ ...checking, targets: { out: true }, rounds: { from: 2 }, effects: [investigate({ seeks: 'sheriff' })] }],
});
