import { defineRole } from '../../model/define';
import { wolves } from '../factions';
import { candidacyStage, electionStage } from '../stages';
import { exploding, hunting } from './abilities';

/** Names the pack's victim, who may be a wolf. By day he may give himself up, which ends the day. */
export const werewolf = defineRole({
  id: 'werewolf',
  name: { en: 'Werewolf', ru: 'Оборотень' },
  faction: 'wolves',
  category: 'plain',
  abilities: [hunting, exploding],
  brings: { factions: [wolves], stages: [candidacyStage, electionStage] },
});
