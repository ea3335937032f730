import { eliminate, protect, when } from '../../effects';
import { defineRole } from '../../model/define';
import { healing } from '../common/abilities';

/** Heals a player, who dies if an attack kills the babysitter that night. */
export const babysitter = defineRole({
  id: 'babysitter',
  name: { en: 'Babysitter', ru: 'Няня' },
  faction: 'town',
  category: 'protective',
  abilities: [
    {
      ...healing,
      targets: {},
      effects: [
        protect({ times: 1 }),
        when('other-left', { by: { is: 'actor', was: 'killed' }, purpose: 'protect' }, [eliminate()]),
      ],
    },
  ],
});
