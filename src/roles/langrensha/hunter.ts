import { defineRole } from '../../model/define';
import { lastShot } from '../common/abilities';
import { lastShotStage } from '../stages';
import { getsShot, losesShot } from './abilities';

/** Takes a player with him, unless he was poisoned. */
export const hunter = defineRole({
  id: 'hunter',
  name: { en: 'Hunter', ru: 'Охотник' },
  faction: 'town',
  category: 'killing',
  tags: ['last-shot'],
  names: { tags: [{ id: 'last-shot', name: { en: 'has a last shot', ru: 'последний выстрел' } }] },
  abilities: [lastShot],
  traits: [losesShot, getsShot],
  brings: { stages: [lastShotStage] },
});
