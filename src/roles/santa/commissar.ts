import { defineRole } from '../../model/define';
import { checking } from '../common/abilities';

/** Checks one player a night. */
export const commissar = defineRole({
  id: 'commissar',
  name: { en: 'Commissar', ru: 'Комиссар' },
  faction: 'town',
  category: 'investigative',
  abilities: [{ ...checking, targets: { self: true } }],
});
