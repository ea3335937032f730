import { redirect } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Sends the first target's actions to the second. */
export const redirector = defineRole({
  id: 'redirector',
  name: { en: 'Redirector', ru: 'Стрелочник' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'redirect',
      name: { en: 'Redirect', ru: 'Перенаправление' },
      priority: Priority.redirect,
      targets: { count: 2, self: false },
      effects: [redirect()],
    },
  ],
});
