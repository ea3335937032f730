import { deriveRole } from '../../model/derive';
import { mafioso } from '../common/mafioso';
import { wolves } from '../factions';

/** Names the pack's victim. */
export const werewolf = deriveRole(mafioso, {
  id: 'werewolf',
  name: { en: 'Werewolf', ru: 'Оборотень' },
  faction: 'wolves',
  abilities: { shoot: { name: { en: 'Hunt', ru: 'Охота' } } },
  brings: { factions: [wolves] },
});
