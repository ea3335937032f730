import { ballot } from '../effects';
import { derivePreset } from '../model/derive';
import { electionAbilities, electionStages, sheriffWith } from './sheriff';
import { dayStage } from '../roles/stages';
import { werewolf } from './werewolf';

/** Werewolf with a sheriff, elected on day 1, whose vote counts twice and who settles ties. */
export const werewolfSheriff = derivePreset(werewolf, {
  id: 'werewolf-sheriff',
  name: { en: 'Werewolf with a sheriff', ru: 'Оборотни с шерифом' },
  stages: [
    ...electionStages,
    dayStage,
    { id: 'tiebreak', name: { en: 'The sheriff settles the tie', ru: 'Решающее слово шерифа' } },
  ],
  abilities: [
    ...electionAbilities,
    {
      id: 'settle',
      name: { en: 'Settle the tie', ru: 'Решающее слово' },
      verbs: { en: ['settle', 'pick'], ru: ['выбираю'] },
      stage: 'tiebreak',
      priority: 0,
      targets: { self: true, listed: true },
      public: true,
      effects: [ballot()],
    },
  ],
  effects: [sheriffWith(2, { tiebreak: 'tiebreak', endsWith: 'idiot' })],
});
