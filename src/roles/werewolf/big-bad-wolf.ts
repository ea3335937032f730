import { attack, revoke, when } from '../../effects';
import { deriveRole } from '../../model/derive';
import { killing } from '../common/abilities';
import { werewolf } from './werewolf';

/** Has a victim of his own each night, until a wolf has left. */
export const bigBadWolf = deriveRole(werewolf, {
  id: 'big-bad-wolf',
  name: { en: 'Big bad wolf', ru: 'Большой злой волк' },
  category: 'killing',
  gains: [
    {
      ...killing,
      id: 'devour',
      name: { en: 'Devour', ru: 'Вторая жертва' },
      targets: { allies: false, victim: false },
      effects: [attack({ kind: 'bite' })],
    },
  ],
  traits: [when('other-left', { by: { faction: 'wolves' }, times: 1 }, [revoke({ abilities: ['devour'] })])],
});
