import { poison, to, when } from '../../effects';
import { defineRole } from '../../model/define';
import { wolves } from '../factions';
import { eaten } from './eaten';

/** If wolves kill him, the first wolf after him round the table dies on the next night. */
export const rustySwordKnight = defineRole({
  id: 'rusty-sword-knight',
  name: { en: 'Knight with the rusty sword', ru: 'Рыцарь с ржавым мечом' },
  faction: 'town',
  category: 'killing',
  traits: [when('left', { if: eaten }, [to({ where: { faction: 'wolves' }, pick: 'next' }, [poison()])])],
  brings: { factions: [wolves] },
});
