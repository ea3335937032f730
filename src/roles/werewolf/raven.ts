import { grant, later, notify, provided, weight } from '../../effects';
import type { Condition } from '../../effects/language/terms';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

const isRavenAlive: Condition = { who: 'actor', status: 'alive' };

const mark = weight({ against: 2, stage: 'day', knownAs: { en: 'the raven’s mark', ru: 'чёрная метка ворона' } });

const curse = later([
  provided({ status: 'alive', and: [isRavenAlive] }, [
    grant({ traits: [provided(isRavenAlive, [mark])], lasts: 'day' }),
    notify({
      tell: 'all',
      names: 'target',
      text: {
        en: 'The raven has marked {0}, who starts with two votes against.',
        ru: 'Чёрную метку ворона и два голоса против получает {0}.',
      },
    }),
  ]),
]);

const description = {
  en: 'Everybody is told of the mark. The target starts the next day’s first vote with two votes against, if you are still alive.',
  ru: 'О метке объявляют всем. В первом голосовании следующего дня против цели сразу два голоса, если вы ещё живы.',
};

/** Marks a player, who starts the next day's first vote with two votes against him, if the raven still lives. */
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
      targets: { self: true },
      effects: [{ ...curse, description }],
    },
  ],
});
