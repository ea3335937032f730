import { become, offerIf, when } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { spareCardsStage } from '../stages';
import { guard } from './guard';
import { raven } from './raven';
import { seer } from './seer';

/** The roles that have a power of their own, and never leave the village. */
export const PARTS = [
  ...['seer', 'witch', 'cupid', 'hunter', 'guard', 'elder', 'scapegoat', 'idiot', 'fox', 'bear-tamer'],
  ...['stuttering-judge', 'rusty-sword-knight', 'raven'],
];

const description = {
  en: 'Before the next night, you are the actor again.',
  ru: 'Перед следующей ночью вы снова становитесь актёром.',
};

/** Before each night, may take one of three spare cards until the next. Each card is played once. */
export const actor = defineRole({
  id: 'actor',
  name: { en: 'Actor', ru: 'Актёр' },
  faction: 'town',
  category: 'support',
  unique: true,
  spares: { count: 3, roles: PARTS },
  abilities: [
    {
      id: 'play',
      name: { en: 'Play a card', ru: 'Выход в роли' },
      priority: Priority.mark,
      targets: 'self',
      stage: 'spare-cards',
      argument: { kind: 'role', spare: true },
      effects: [
        offerIf({ side: 'town' }),
        become({ role: { of: 'named' }, sideOf: 'target' }),
        when('stage', { stage: 'spare-cards', lasts: 3, times: 1, description }, [
          become({ role: 'actor', sideOf: 'target' }),
        ]),
      ],
    },
  ],
  brings: { stages: [spareCardsStage], roles: [seer, guard, raven] },
});
