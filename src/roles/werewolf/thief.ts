import { become } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { spareCardsStage } from '../stages';
import { PARTS } from './actor';
import { villager } from './villager';
import { werewolf } from './werewolf';

/** The box has many villagers and werewolves, so these are spare more often than any other card. */
const COMMON = [...Array<string>(8).fill('villager'), ...Array<string>(4).fill('werewolf')];
const OTHERS = ['big-bad-wolf', 'wolf-father', 'white-werewolf', 'wild-child', 'wolf-hound', 'angel', 'piper'];

/** Before the first night, may take one of two spare cards for good. If both are wolves, he must. */
export const thief = defineRole({
  id: 'thief',
  name: { en: 'Thief', ru: 'Вор' },
  faction: 'town',
  category: 'support',
  unique: true,
  spares: { count: 2, roles: [...COMMON, ...PARTS, ...OTHERS], mustTakeHostile: true },
  abilities: [
    {
      id: 'steal',
      name: { en: 'Take a card', ru: 'Кража карты' },
      priority: Priority.mark,
      targets: 'self',
      stage: 'spare-cards',
      rounds: { to: 1 },
      argument: { kind: 'role', spare: true },
      effects: [become({ role: { of: 'named' } })],
    },
  ],
  brings: { stages: [spareCardsStage], roles: [villager, werewolf] },
});
