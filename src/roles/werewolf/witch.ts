import { attack, forewarn, protect } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { witchStage } from '../stages';

/** Is told the wolves' victims, and has one heal and one poison for the game. */
export const witch = defineRole({
  id: 'witch',
  name: { en: 'Witch', ru: 'Ведьма' },
  faction: 'town',
  category: 'protective',
  names: {
    abilities: [
      { id: 'devour', name: { en: 'Devour', ru: 'Вторая жертва' } },
      { id: 'betray', name: { en: 'Betray', ru: 'Предательство' } },
    ],
  },
  abilities: [
    {
      id: 'heal',
      name: { en: 'Healing potion', ru: 'Целебное зелье' },
      priority: Priority.protect,
      targets: { self: true, marked: 'forewarn' },
      stage: 'witch',
      uses: 1,
      effects: [protect()],
    },
    {
      id: 'poison',
      name: { en: 'Poison', ru: 'Яд' },
      priority: Priority.attack,
      targets: { self: true },
      stage: 'witch',
      uses: 1,
      pierces: true,
      effects: [attack({ kind: 'poison' })],
    },
  ],
  traits: [forewarn({ stage: 'witch', also: ['devour', 'betray'] })],
  brings: { stages: [witchStage] },
});
