import { investigate } from '../../effects';
import { deriveRole } from '../../model/derive';
import { checking } from '../common/abilities';
import { mafia } from '../factions';
import { mafioso } from './mafioso';
import { sheriff } from './sheriff';

/** Shoots with the mafia, and asks whether a player is the sheriff. */
export const don = deriveRole(mafioso, {
  id: 'don',
  name: { en: 'Don', ru: 'Дон' },
  category: 'investigative',
  gains: [{ ...checking, targets: { out: true }, rounds: { from: 2 }, effects: [investigate({ seeks: 'sheriff' })] }],
  brings: { factions: [mafia], roles: [sheriff] },
});
