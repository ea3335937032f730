import { eliminate, to, when } from '../../effects';
import { defineRole } from '../../model/define';
import { wolves } from '../factions';
import { eaten } from './eaten';

/** A day ends as the next night opens, before anybody acts in it. */
const disease = when(
  'stage',
  {
    stage: 'night',
    lasts: 'next-night',
    times: 1,
    description: { en: 'This player dies as the coming day ends.', ru: 'Этот игрок погибает в конце ближайшего дня.' },
  },
  [eliminate({ kind: 'disease' })],
);

/** If wolves kill him, the first wolf after him round the table dies as the next day ends. */
export const rustySwordKnight = defineRole({
  id: 'rusty-sword-knight',
  name: { en: 'Knight with the rusty sword', ru: 'Рыцарь с ржавым мечом' },
  faction: 'town',
  category: 'killing',
  traits: [when('left', { if: eaten }, [to({ where: { faction: 'wolves' }, pick: 'next' }, [disease])])],
  brings: { factions: [wolves] },
});
