import { appear, sleeper } from '../../effects';
import { defineRole } from '../../model/define';
import { mafioso } from '../common/mafioso';
import { citizen } from './citizen';

/** Passes for a citizen, and becomes a mafioso at the first dawn with no mafia in play. */
export const turncoat = defineRole({
  id: 'turncoat',
  name: { en: 'Turncoat', ru: 'Оборотень' },
  faction: 'town',
  category: 'deceptive',
  traits: [appear({ as: 'citizen' }), sleeper({ becomes: 'mafioso' })],
  brings: { roles: [mafioso, citizen] },
});
