import { defineRole } from '../../model/define';
import { lastShot } from '../common/abilities';
import { wolves } from '../factions';
import { candidacyStage, electionStage, lastShotStage } from '../stages';
import { exploding, getsShot, hunting, losesShot } from './abilities';

/** A wolf with the hunter's shot. */
export const wolfKing = defineRole({
  id: 'wolf-king',
  name: { en: 'Wolf king', ru: 'Король волков' },
  faction: 'wolves',
  category: 'killing',
  tags: ['last-shot'],
  names: { tags: [{ id: 'last-shot', name: { en: 'has a last shot', ru: 'последний выстрел' } }] },
  abilities: [hunting, exploding, lastShot],
  traits: [losesShot, getsShot],
  brings: { factions: [wolves], stages: [candidacyStage, electionStage, lastShotStage] },
});
