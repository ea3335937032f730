import { appear } from '../../effects';
import { defineRole } from '../../model/define';

/** Appears as mafia. */
export const miller = defineRole({
  id: 'miller',
  name: { en: 'Miller', ru: 'Мельник' },
  faction: 'town',
  category: 'deceptive',
  traits: [appear({ as: 'mafioso' })],
});
