import { deriveRole } from '../../model/derive';
import { mafioso as commonMafioso } from '../common/mafioso';
import { mafia } from '../factions';
import { don } from './don';

/** Names a victim, and takes over when the don has left. */
export const mafioso = deriveRole(commonMafioso, {
  heirTo: 'don',
  brings: { factions: [mafia], roles: [don] },
});
