import { derivePreset } from '../model/derive';
import { electionAbilities, electionStages, sheriffWith } from './sheriff';
import { dayStage } from '../roles/stages';
import { werewolf } from './werewolf';

/** Werewolf with a sheriff, elected on day 1, whose vote counts twice. */
export const werewolfSheriff = derivePreset(werewolf, {
  id: 'werewolf-sheriff',
  name: { en: 'Werewolf with a sheriff', ru: 'Оборотни с шерифом' },
  stages: [...electionStages, dayStage],
  abilities: electionAbilities,
  effects: [sheriffWith(2)],
});
