import { hold, jail, revoke, when } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { banStage } from '../stages';

/** It waits for the next day, so that it leaves a second vote of this one alone. */
const ban = when(
  'stage',
  {
    stage: 'day',
    lasts: 3,
    times: 1,
    description: { en: 'The targets have no vote on the next day.', ru: 'На следующий день цели не голосуют.' },
  },
  [revoke({ abilities: ['vote'], lasts: 1 })],
);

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
      effects: [ban],
    },
  ],
  traits: [when('tied', [jail(), hold({ stage: 'ban' })])],
  brings: { stages: [banStage] },
});
