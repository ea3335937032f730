import { hold } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { secondVoteStage } from '../stages';

/** Once, in secret, has a second vote follow the first. */
export const stutteringJudge = defineRole({
  id: 'stuttering-judge',
  name: { en: 'Stuttering judge', ru: 'Судья-заика' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'signal',
      name: { en: 'Call a second vote', ru: 'Второе голосование' },
      priority: Priority.mark,
      targets: 'self',
      stage: 'day',
      alsoIn: ['runoff'],
      uses: 1,
      optional: true,
      effects: [hold({ stage: 'second-vote', forAll: true })],
    },
  ],
  brings: { stages: [secondVoteStage] },
});
