import { notify } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';

/** Leaves a player some fruit, which does nothing. */
export const fruitVendor = defineRole({
  id: 'fruit-vendor',
  name: { en: 'Fruit vendor', ru: 'Торговец фруктами' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'sell',
      name: { en: 'Sell fruit', ru: 'Продажа фруктов' },
      priority: Priority.investigate,
      targets: {},
      effects: [notify({ text: { en: 'You have been sold some fruit.', ru: 'Этой ночью вам продали фрукты.' } })],
    },
  ],
});
