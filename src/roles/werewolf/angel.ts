import { when, win } from '../../effects';
import { defineRole } from '../../model/define';
import { loners } from '../factions';
import { eaten } from './eaten';

const description = {
  en: 'If you are eaten on the first night or banished on the first day, you win alone, and the game ends.',
  ru: 'Если вас съедят в первую ночь или изгонят в первый день, вы побеждаете в одиночку, и игра заканчивается.',
};

/** Wins alone, and ends the game, by being eaten on the first night or voted out on the first day. After that he is a villager. */
export const angel = defineRole({
  id: 'angel',
  name: { en: 'Angel', ru: 'Ангел' },
  faction: 'town',
  category: 'independent',
  traits: [
    when('left', { if: { round: { to: 1 }, or: [{ status: 'jailed' }, eaten] }, description }, [
      win({ ends: true, faction: 'loner' }),
    ]),
  ],
  brings: { factions: [loners] },
});
