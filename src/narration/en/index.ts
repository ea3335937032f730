import type { Catalogue } from '../catalogue';
import { builtInLines } from '../effect-lines';
import { ability, card } from './card';
import { errors, problems, replies } from './errors';
import { events, terms } from './events';
import { facts } from './facts';
import { orders } from './orders';
import { posts } from './posts';
import { script } from './script';

const effects = builtInLines('en');

/** English. */
export const en: Catalogue = {
  ...effects,
  language: 'en',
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
