import { appear } from '../../effects';
import { defineRole } from '../../model/define';
import { wolves } from '../factions';
import { villager } from '../werewolf/villager';

/** Counts and checks as a human, knows nobody, and wins with the wolves. */
export const possessed = defineRole({
  id: 'possessed',
  name: { en: 'Possessed', ru: 'Одержимый' },
  faction: 'wolves',
  category: 'deceptive',
  knowsAllies: false,
  knownToAllies: false,
  countsAs: 'town',
  traits: [appear({ as: 'villager' })],
  brings: { factions: [wolves], roles: [villager] },
});
