import { hide } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Twice a game, leaves town: every action aimed at him that night fails. */
export const commuter = defineRole({
  id: 'commuter',
  name: { en: 'Commuter', ru: 'Путешественник' },
  faction: 'town',
  category: 'protective',
  abilities: [
    {
      id: 'commute',
      name: { en: 'Commute', ru: 'Отъезд' },
      priority: Priority.hide,
      targets: 'self',
      uses: 2,
      effects: [hide()],
    },
  ],
});
