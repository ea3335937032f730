import { grant, later, notify, provided, weight } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Marks a player, who starts the next day's vote with two votes against him. */
export const raven = defineRole({
  id: 'raven',
  name: { en: 'Raven', ru: 'Ворон' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'curse',
      name: { en: 'Curse', ru: 'Чёрная метка' },
      priority: Priority.mark,
      targets: {},
      effects: [
        grant({ traits: [weight({ against: 2 })], lasts: 'day' }),
        later([
          provided({ status: 'alive' }, [
            notify({
              tell: 'all',
              names: 'target',
              text: {
                en: 'The raven has marked {0}, who starts with two votes against.',
                ru: 'Чёрную метку ворона и два голоса против получает {0}.',
              },
            }),
          ]),
        ]),
      ],
    },
  ],
});
