import { notify, when } from '../../effects';
import { defineRole } from '../../model/define';
import { wolves } from '../factions';
import { wolfNearby } from './wolf-nearby';

/** At dawn his bear growls, for all to hear, if he or a neighbour is a wolf. */
export const bearTamer = defineRole({
  id: 'bear-tamer',
  name: { en: 'Bear tamer', ru: 'Вожак медведя' },
  faction: 'town',
  category: 'investigative',
  traits: [
    when('dawn', { if: wolfNearby }, [notify({ tell: 'all', text: { en: 'The bear growls.', ru: 'Медведь рычит.' } })]),
  ],
  brings: { factions: [wolves] },
});
