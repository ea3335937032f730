import { attack, lastAct } from '../../effects';
import { defineRole } from '../../model/define';
import { lastShot } from '../common/abilities';
import { lastShotStage } from '../stages';

/** However he leaves, takes a player with him. */
export const hunter = defineRole({
  id: 'hunter',
  name: { en: 'Hunter', ru: 'Охотник' },
  faction: 'town',
  category: 'killing',
  tags: ['last-shot'],
  abilities: [{ ...lastShot, effects: [attack({ kind: 'shot' })] }],
  traits: [lastAct({ stage: 'last-shot' })],
  brings: { stages: [lastShotStage] },
});
