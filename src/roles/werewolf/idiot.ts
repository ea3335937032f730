import { pardon, revoke, tag, unmask, when } from '../../effects';
import { defineRole } from '../../model/define';

/** The first verdict on him only shows his role, and takes his vote for good. */
export const idiot = defineRole({
  id: 'idiot',
  name: { en: 'Idiot', ru: 'Дурачок' },
  faction: 'town',
  category: 'support',
  traits: [
    when('jailed', { times: 1 }, [
      pardon(),
      unmask(),
      revoke({ abilities: ['vote'] }),
      tag({ id: 'spared', name: { en: 'spared', ru: 'помилован' } }),
    ]),
  ],
});
