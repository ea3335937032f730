import { defineRole } from '../../model/define';
import { blocking } from '../common/abilities';
import { mafia } from '../factions';
import { teamShot } from './team-shot';

/** Distracts one player for the night. Has no effect on his own side. */
export const rudolph = defineRole({
  id: 'rudolph',
  name: { en: 'Rudolph', ru: 'Рудольф' },
  faction: 'mafia',
  category: 'support',
  abilities: [{ ...blocking, targets: { self: true }, affects: 'other-factions' }, teamShot],
  brings: { factions: [mafia] },
});
