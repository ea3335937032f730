import { block, grant, provided, to, when } from '../../effects';
import { defineRole } from '../../model/define';

const description = {
  en: 'Once you have left, every action of a cop fails.',
  ru: 'После вашего выбывания все ходы полицейского срываются.',
};

/** Once he has left, the actions of a role fail, and nobody is told why. Derive him to enable another. */
export const enabler = defineRole({
  id: 'enabler',
  name: { en: 'Cop enabler', ru: 'Осведомитель' },
  faction: 'town',
  category: 'support',
  // Everybody bears it, since anybody may yet become a cop.
  traits: [
    when('left', { description }, [to('everybody', [grant({ traits: [provided({ like: 'cop' }, [block()])] })])]),
  ],
});
