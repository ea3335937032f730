import { eliminate } from '../../effects';
import { defineRole } from '../../model/define';
import { wolves } from '../factions';
import { candidacyStage, electionStage } from '../stages';
import { exploding, hunting } from './abilities';

/** A wolf who takes a player along when he gives himself up. */
export const whiteWolfKing = defineRole({
  id: 'white-wolf-king',
  name: { en: 'White wolf king', ru: 'Белый король волков' },
  faction: 'wolves',
  category: 'killing',
  abilities: [hunting, { ...exploding, targets: {}, effects: [eliminate(), ...exploding.effects] }],
  brings: { factions: [wolves], stages: [candidacyStage, electionStage] },
});
