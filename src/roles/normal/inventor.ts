import { grant, provided } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { blocking, healing, watching } from '../common/abilities';

const gadgets = [
  { ...watching, id: 'camera', name: { en: 'Camera', ru: 'Камера' } },
  { ...healing, id: 'medkit', name: { en: 'Medkit', ru: 'Аптечка' }, targets: {} },
  { ...blocking, id: 'handcuffs', name: { en: 'Handcuffs', ru: 'Наручники' } },
];

/** Gives a player one use of a gadget. */
export const inventor = defineRole({
  id: 'inventor',
  name: { en: 'Inventor', ru: 'Изобретатель' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'give',
      name: { en: 'Give a gadget', ru: 'Подарок' },
      priority: Priority.mark,
      targets: {},
      argument: { kind: 'option', options: gadgets.map(({ id, name }) => ({ id, name })), default: 'camera' },
      effects: [
        ...gadgets.map((gadget) => provided({ argument: gadget.id }, [grant({ abilities: [{ ...gadget, uses: 1 }] })])),
      ],
    },
  ],
});
