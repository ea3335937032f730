import { become, when } from '../../effects';
import { defineRole } from '../../model/define';
import { namesOf } from '../common/names';
import { citizen } from './citizen';

/** Takes the role of the first player of his side with a power to leave. */
export const universalBackup = defineRole({
  id: 'universal-backup',
  name: { en: 'Universal backup', ru: 'Дублёр' },
  faction: 'town',
  category: 'support',
  names: namesOf(citizen),
  traits: [
    when('other-left', { by: { ally: true, not: { like: ['citizen', 'universal-backup'] } }, times: 1 }, [
      become({ roleOf: 'other', sideOf: 'target' }),
    ]),
  ],
});
