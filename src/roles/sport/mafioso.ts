import { deriveRole } from '../../model/derive';
import { mafioso as commonMafioso } from '../common/mafioso';

/** From the second night, names a victim, who may be one of the mafia. */
export const mafioso = deriveRole(commonMafioso, {
  abilities: { shoot: { targets: { self: true, allies: true }, rounds: { from: 2 } } },
});
