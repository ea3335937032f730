import { appear } from '../../effects';
import { defineRole } from '../../model/define';
import { mafioso } from '../common/mafioso';

/** Appears as mafia. */
export const miller = defineRole({
  id: 'miller',
  name: { en: 'Miller', ru: 'Мельник' },
  faction: 'town',
  category: 'deceptive',
  traits: [appear({ as: 'mafioso' })],
  brings: { roles: [mafioso] },
});
