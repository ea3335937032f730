import { when, win } from '../../effects';
import type { Condition } from '../../effects/language/terms';
import { defineRole } from '../../model/define';
import { loners } from '../factions';
import { couple } from '../groups';
import { eaten } from './eaten';

const stranger: Condition = { group: 'lovers', ally: false };

/** His lover may have left at the same moment. */
const isInMixedPair: Condition = {
  group: 'lovers',
  or: [
    { who: 'everybody', ...stranger },
    { who: 'out', ...stranger },
  ],
};

const description = {
  en: 'If you are eaten on the first night or banished on the first day, you win alone, and the game ends. This does not hold if you are in love with a player of another side.',
  ru: 'Если вас съедят в первую ночь или изгонят в первый день, вы побеждаете в одиночку, и игра заканчивается. Это не действует, если вы влюблены в игрока другой стороны.',
};

/** Wins alone, and ends the game, by being eaten on the first night or voted out on the first day. After that he is a villager. */
export const angel = defineRole({
  id: 'angel',
  name: { en: 'Angel', ru: 'Ангел' },
  faction: 'town',
  category: 'independent',
  traits: [
    when('left', { if: { round: { to: 1 }, or: [{ status: 'jailed' }, eaten], not: isInMixedPair }, description }, [
      win({ ends: true, faction: 'loner' }),
    ]),
  ],
  brings: { factions: [loners], groups: [couple] },
});
