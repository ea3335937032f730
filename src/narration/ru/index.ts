import type { Catalogue } from '../catalogue';
import { builtInLines } from '../effect-lines';
import { ability, card } from './card';
import { errors, problems, replies } from './errors';
import { events, terms } from './events';
import { facts } from './facts';
import { orders } from './orders';
import { posts } from './posts';
import { script } from './script';

const effects = builtInLines('ru');

/** Russian. */
export const ru: Catalogue = {
  ...effects,
  language: 'ru',
  terms,
  events: { ...effects.events, ...events },
  card,
  ability,
  errors,
  facts,
  posts,
  script,
  replies,
  orders,
  problems,
};
