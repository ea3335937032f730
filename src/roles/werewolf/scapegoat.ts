import { hold, jail, revoke, when } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { banStage } from '../stages';

/** Is voted out in place of a tie, and then says who has no vote next day. */
export const scapegoat = defineRole({
  id: 'scapegoat',
  name: { en: 'Scapegoat', ru: 'Козёл отпущения' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'ban',
      name: { en: 'Ban from voting', ru: 'Лишение голоса' },
      priority: Priority.mark,
      targets: { count: 60, min: 1 },
      stage: 'ban',
      public: true,
      effects: [revoke({ abilities: ['vote'], lasts: 3 })],
    },
  ],
  traits: [when('tied', [jail(), hold({ stage: 'ban' })])],
  brings: { stages: [banStage] },
});
