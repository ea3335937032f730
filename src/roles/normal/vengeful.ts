import { hold, when } from '../../effects';
import { defineRole } from '../../model/define';
import { lastShot } from '../common/abilities';
import { lastShotStage } from '../stages';

/** When he is voted out, he takes a player with him. */
export const vengeful = defineRole({
  id: 'vengeful',
  name: { en: 'Vengeful', ru: 'Злопамятный' },
  faction: 'town',
  category: 'killing',
  tags: ['last-shot'],
  abilities: [lastShot],
  traits: [when('left', { if: { status: 'jailed' } }, [hold({ stage: 'last-shot' })])],
  brings: { stages: [lastShotStage] },
});
