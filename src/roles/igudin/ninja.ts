import { appear } from '../../effects';
import { defineRole } from '../../model/define';
import { teamShot } from '../common/team-shot';
import { yakuzaClan } from '../factions';
import { citizen } from './citizen';

/** A yakuza who appears as a citizen. */
export const ninja = defineRole({
  id: 'ninja',
  name: { en: 'Ninja', ru: 'Ниндзя' },
  faction: 'yakuza',
  category: 'killing',
  abilities: [teamShot],
  traits: [appear({ as: 'citizen' })],
  brings: { factions: [yakuzaClan], roles: [citizen] },
});
