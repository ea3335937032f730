import { investigate, learn } from '../../effects';
import { defineRole } from '../../model/define';
import { checking, killing } from '../common/abilities';
import { police } from '../groups';

/** Checks a player or shoots one. His sergeant hears his results. */
export const commissar = defineRole({
  id: 'commissar',
  name: { en: 'Commissar', ru: 'Комиссар Каттани' },
  faction: 'town',
  category: 'investigative',
  circle: 'police',
  names: { roles: [{ id: 'sergeant', name: { en: 'Sergeant', ru: 'Сержант' } }] },
  abilities: [
    {
      ...checking,
      oneOf: 'duty',
      effects: [
        investigate(),
        learn({
          what: 'guises',
          tell: { where: { like: 'sergeant' } },
          says: {
            some: { en: 'The commissar’s check of {0} shows: {1}.', ru: 'Проверка комиссара показала: {0} — {1}.' },
          },
        }),
      ],
    },
    { ...killing, oneOf: 'duty' },
  ],
  brings: { groups: [police] },
});
