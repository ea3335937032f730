// An elected sheriff, for the presets that have one.
import { ballot, office, type OfficeOptions } from '../effects';
import type { Ability, Stage } from '../model/ruleset';
import { candidacyStage, electionStage } from '../roles/stages';

export const electionStages: readonly Stage[] = [
  { ...candidacyStage, phase: 'day', rounds: { to: 1 } },
  electionStage,
  { id: 'handover', name: { en: 'Passing the badge', ru: 'Передача значка' } },
];

export const electionAbilities: readonly Ability<'stand' | 'elect' | 'pass-badge'>[] = [
  {
    id: 'stand',
    name: { en: 'Stand for sheriff', ru: 'Выдвижение в шерифы' },
    description: { en: 'Makes you a candidate.', ru: 'Вы становитесь кандидатом.' },
    stage: 'candidacy',
    priority: 0,
    targets: 'self',
    public: true,
    effects: [],
  },
  {
    id: 'elect',
    name: { en: 'Elect', ru: 'Голос за шерифа' },
    stage: 'election',
    priority: 0,
    targets: { listed: true },
    public: true,
    effects: [ballot({ honours: true })],
  },
  {
    id: 'pass-badge',
    name: { en: 'Pass the badge', ru: 'Передача значка' },
    description: {
      en: 'Names the next sheriff. A pass tears the badge up.',
      ru: 'Вы называете нового шерифа. Если не назвать никого, значок порван.',
    },
    stage: 'handover',
    priority: 0,
    targets: {},
    public: true,
    effects: [],
  },
];

export const sheriffWith = (votes: number, more: Pick<OfficeOptions, 'tiebreak' | 'endsWith'> = {}) =>
  office({
    name: { en: 'sheriff', ru: 'шериф' },
    votes,
    candidacy: 'candidacy',
    election: 'election',
    handover: 'handover',
    ...more,
  });
