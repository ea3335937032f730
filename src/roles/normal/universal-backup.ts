import { become, when } from '../../effects';
import { defineRole } from '../../model/define';

/** Takes the role of the first player of his side with a power to leave. */
export const universalBackup = defineRole({
  id: 'universal-backup',
  name: { en: 'Universal backup', ru: 'Дублёр' },
  faction: 'town',
  category: 'support',
  traits: [
    when('other-left', { by: { ally: true, not: { like: ['citizen', 'universal-backup'] } }, times: 1 }, [
      become({ roleOf: 'other', sideOf: 'target' }),
    ]),
  ],
});
